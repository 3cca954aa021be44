import { SteadyButton } from "../ui/Button";
import { useKeys, useSettled } from "../ui/hooks";
import { t } from "../words";

const KINDS = { surrender: "", accept: "gold", double: "red" };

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
    <div class="prompt">
      <p>{said}</p>
      <div class="answers">
        {answers.map(([call, kind]) => (
          <SteadyButton
            key={call}
            kind={kind}
            takesFocus={call === "accept"}
            meaning={said}
            onClick={() => onCall(call)}
          >
            {t(`page.answer.${call}`, { stake: stakes[call] ?? "" })}
          </SteadyButton>
        ))}
      </div>
    </div>
  );
}
