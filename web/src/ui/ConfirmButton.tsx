import { t } from "../words";
import { Button, SteadyButton } from "./Button";
import { Warning } from "./fields";
import { useOpenFor } from "./hooks";
import { Sheet } from "./Sheet";

interface Props {
  /** Names its label, question and answer in the catalogue, as "leave" does. */
  what: string;
  /** The question closes when this changes. */
  about: unknown;
  also?: string;
  onConfirm: () => unknown;
}

/** A button for something that cannot be undone, which asks first. */
export function ConfirmButton({ what, about, also, onConfirm }: Props) {
  const [asking, ask] = useOpenFor(about);
  const label = t(`page.${what}.label`);
  const sure = async () => {
    await onConfirm();
    ask(false);
  };
  return (
    <>
      <Button onClick={() => ask(true)}>{label}</Button>
      {asking && (
        <Sheet title={label} onClose={() => ask(false)}>
          <p>{t(`page.${what}.sure`)}</p>
          {also && <Warning>{also}</Warning>}
          <SteadyButton kind="red" onClick={sure}>
            {t(`page.${what}.yes`)}
          </SteadyButton>
        </Sheet>
      )}
    </>
  );
}
