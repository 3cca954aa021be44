// A hint as it is shown, at a table or for a position that was set up.

import type { RulesView, TableHint } from "../api/types";
import { callInWords, FACES, lookOf } from "../dice/calls";
import { FaceHeadings } from "../dice/Die";
import { PlayerTag } from "../dice/PlayerTag";
import { classes, layout, typography } from "../ui/styles";
import { say, sentences, t } from "../words";
import { Meter, Meters } from "./Meter";
import { Mix, Tip } from "./Mix";
import { Instruction, Speech } from "./Speech";
import css from "./Advice.module.css";

const NOTABLE = 1.15; // a face is highlighted at this multiple of its average count

interface Props {
  hint: TableHint;
  rules: RulesView;
  names: string[];
}

function OtherCups({ hint, rules, names }: Props) {
  const look = lookOf(rules);
  return (
    <section class={layout.tight}>
      <h3>{t("coaching.hint.cups")}</h3>
      <table class={css.guesses}>
        <thead>
          <tr>
            <th scope="col" aria-label={t("coaching.hint.player")} />
            <FaceHeadings look={look} />
          </tr>
        </thead>
        <tbody>
          {hint.cups.map(({ seat, dice, faces }) => (
            <tr key={seat}>
              <th scope="row">
                <PlayerTag seat={seat} name={names[seat]} />
              </th>
              {faces.map((count, i) => (
                <td
                  key={i}
                  class={classes(count > (NOTABLE * dice) / FACES.length && css.likely)}
                  style={{ "--share": Math.min((2 * count) / dice, 1) }}
                >
                  {count.toFixed(1)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class={typography.note}>{t("coaching.hint.cups.about")}</p>
    </section>
  );
}

export function Advice(props: Props) {
  const { hint } = props;
  const look = lookOf(props.rules);
  return (
    <>
      <Speech>
        <Instruction>{say(hint.why)}</Instruction>
        <p>{say(hint.reason)}</p>
      </Speech>
      <Mix mix={hint.mix} look={look} mayWait={hint.silence !== null} />
      <Tip tip={hint.tip} />
      {hint.bid && (
        <section class={layout.tight}>
          <h3>{t("coaching.hint.true", { bid: callInWords(hint.bid, look) })}</h3>
          <Meters>
            <Meter chance={hint.true_before ?? 0}>{t("coaching.hint.before")}</Meter>
            <Meter chance={hint.true_after ?? 0} main>
              {t("coaching.hint.after")}
            </Meter>
          </Meters>
        </section>
      )}
      {hint.bid && <OtherCups {...props} />}
      <p class={typography.note}>
        {sentences([t(`coach.source.${hint.source}`), say(hint.assumes)])}
      </p>
    </>
  );
}
