// How strong play divides its calls with a cup, and a tip where a habit calls for another.

import type { Grade } from "../api/types";
import { CallLabel } from "../dice/CallLabel";
import type { Look } from "../dice/calls";
import { layout, typography } from "../ui/styles";
import { say, t } from "../words";
import { Meter, Meters, percent, RARE } from "./Meter";

const FEW = 4;

const total = (shares: Grade["mix"]) => shares.reduce((sum, [, share]) => sum + share, 0);

interface Props {
  mix: Grade["mix"];
  look: Look;
  /** Whether the seat may say nothing, which then has the share that the calls leave. */
  mayWait: boolean;
  /** The call to mark, if not the commonest. */
  marked?: string | undefined;
}

export function Mix({ mix, look, mayWait, marked }: Props) {
  const silent = mayWait ? 1 - total(mix) : 0;
  const shares: Grade["mix"] = silent > RARE ? [["", silent], ...mix] : [...mix];
  shares.sort(([, a], [, b]) => b - a);
  if (!shares.length) return null;
  const shown = shares.filter(([call], i) => i < FEW || call === marked);
  const rest = total(shares) - total(shown);
  return (
    <section class={layout.tight}>
      <h3>{t("coaching.hint.mix")}</h3>
      <Meters>
        {shown.map(([call, share], i) => (
          <Meter key={call} chance={share} main={marked ? call === marked : !i}>
            {call ? <CallLabel call={call} look={look} /> : t("coaching.hint.silence")}
          </Meter>
        ))}
      </Meters>
      {rest > RARE && (
        <p class={typography.note}>{t("coaching.hint.rest", { share: percent(rest) })}</p>
      )}
    </section>
  );
}

export function Tip({ tip }: Pick<Grade, "tip">) {
  return (
    tip && (
      <p>
        <b>{t("coaching.tip")}</b> {say(tip.text)}
      </p>
    )
  );
}
