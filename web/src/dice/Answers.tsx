import { SteadyButton } from "../ui/Button";
import { useKeys, useSettled } from "../ui/hooks";
import { layout } from "../ui/styles";
import { t } from "../words";
import css from "./Answers.module.css";

const KINDS = { surrender: undefined, accept: "gold", double: "red" } as const;

interface Props {
  /** The challenge or double, in words. */
  said: string;
  legal: string[];
  /** By answer, what the round would then cost its loser. */
  stakes: Record<string, number>;
  onCall: (call: string) => void;
}

/** The answers to a challenge or a double, each with its price. */
export function Answers({ said, legal, stakes, onCall }: Props) {
  const settled = useSettled(said);
  const answers = Object.entries(KINDS).filter(([call]) => legal.includes(call));
  useKeys(Object.fromEntries(answers.map(([call]) => [call[0], () => settled && onCall(call)])));
  return (
    <div class={layout.prompt}>
      <p>{said}</p>
      <div class={css.answers}>
        {answers.map(([call, kind]) => (
          <SteadyButton
            key={call}
            kind={kind}
            takesFocus={call === "accept"}
            meaning={said}
            onClick={() => onCall(call)}
            text={t(`page.answer.${call}`, { stake: stakes[call] ?? "" })}
          />
        ))}
      </div>
    </div>
  );
}
