// The game as a whole: what decided it, and the moments that cost most.

import type { ComponentChildren } from "preact";
import type { Grade, SeatSummary } from "../api/types";
import { CallLabel } from "../dice/CallLabel";
import { callInWords, lookOf, readBid } from "../dice/calls";
import { PlayerTag } from "../dice/PlayerTag";
import { scoringOf } from "../rules/scoring";
import { Button } from "../ui/Button";
import { classes, layout, typography } from "../ui/styles";
import { say, t } from "../words";
import { gradeAt, ownGrades, type Review, type ReviewProps } from "./review";
import { Sign, VERDICTS, Verdict } from "./Verdict";
import css from "./Overview.module.css";

type Props = ReviewProps & { onSeat: (seat: number) => void; children: ComponentChildren };

const PARTS = ["cups", "own_calls", "other_calls", "guesses"] as const;

function signed(figure: number): string {
  const size = Math.abs(figure).toFixed(1);
  return Number(size) ? (figure > 0 ? "+" : "−") + size : "0";
}

function Account({ review, seat }: Props) {
  const { story, account } = review.results[seat] as Review["results"][number];
  const widest = Math.max(1, ...PARTS.map((part) => Math.abs(account[part])));
  const unit = scoringOf(review.game.rules);
  return (
    <section class={layout.card}>
      <h3>{t("coaching.account")}</h3>
      <p>{say(story)}</p>
      <table class={css.account}>
        <tbody>
          {PARTS.map((part) => (
            <tr key={part}>
              <th scope="row">{t(`coaching.account.${part}`)}</th>
              <td>
                <span class={css.swing} style={{ "--share": account[part] / widest }} />
              </td>
              <td>{signed(account[part])}</td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" colSpan={2}>
              {t(`coaching.account.${unit}`)}
            </th>
            <td>{signed(PARTS.reduce((sum, part) => sum + account[part], 0))}</td>
          </tr>
        </tfoot>
      </table>
    </section>
  );
}

function Grades({ review, totals }: { review: Review; totals: SeatSummary }) {
  const { seat, played, lost } = totals;
  const name = review.game.names[seat] ?? "";
  const grades = review.rounds.flatMap((round) => ownGrades(round, seat));
  return (
    <section class={layout.card}>
      <h3>{t("coaching.grades")}</h3>
      <ul class={css.verdicts}>
        {(Object.keys(VERDICTS) as Grade["verdict"][]).map((verdict) => (
          <li key={verdict}>
            <Verdict verdict={verdict} />
            {grades.filter((grade) => grade.verdict === verdict).length}
          </li>
        ))}
      </ul>
      <p class={typography.note}>{t("coaching.record", { name, count: played, lost })}</p>
    </section>
  );
}

function Moments({ review, totals, onVisit, onRetry }: Props & { totals: SeatSummary }) {
  const look = lookOf(review.game.rules);
  return (
    <section class={layout.card}>
      <h3>{t("coaching.moments")}</h3>
      {!totals.costliest.length && (
        <p>{t(totals.calls ? "coaching.moments.none" : "coaching.moments.ungraded")}</p>
      )}
      <ol class={classes(layout.list, css.moments)}>
        {totals.costliest.map(({ round, move }) => {
          const moment = { round, step: move + 1 };
          const { call, verdict, cost } = gradeAt(review, moment) as Grade;
          const bid = review.rounds[round]?.truths[move]?.bid;
          return (
            <li key={`${round} ${move}`}>
              <Button kind="quiet" class={css.moment} onClick={() => onVisit(moment)}>
                <Sign verdict={verdict} />
                <span class={typography.who}>
                  {readBid(call) || !bid ? (
                    <CallLabel call={call} look={look} />
                  ) : (
                    t("coaching.moment.on", {
                      call: callInWords(call, look),
                      bid: callInWords(bid, look),
                    })
                  )}
                  <small>{`${t("page.round", { round: round + 1 })} · ${cost && say(cost)}`}</small>
                </span>
              </Button>
              <Button small class={css.retry} onClick={() => onRetry(moment)}>
                {t("coaching.retry")}
              </Button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

function Everyone({ review, seat: chosen, onSeat }: Props) {
  const seats = review.summary.seats.filter((totals) => totals.played);
  return (
    <section class={layout.card}>
      <table class={css.everyone}>
        <thead>
          <tr>
            <th scope="col">{t("coaching.hint.player")}</th>
            <th scope="col">{t("coaching.sound")}</th>
            <th scope="col">{t("coaching.account.cups")}</th>
          </tr>
        </thead>
        <tbody>
          {seats.map(({ seat, calls, flagged }) => (
            <tr key={seat}>
              <th scope="row">
                <Button kind="quiet" small pressed={seat === chosen} onClick={() => onSeat(seat)}>
                  <PlayerTag seat={seat} name={review.game.names[seat]} />
                </Button>
              </th>
              <td class={css.skill}>{t("coaching.sound.of", { sound: calls - flagged, calls })}</td>
              <td class={css.luck}>{signed(review.results[seat]?.account.cups ?? 0)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Overview(props: Props) {
  const totals = props.review.summary.seats[props.seat];
  return (
    <div class={classes(layout.tight, css.overview, props.class)}>
      {!!totals?.played && <Account {...props} />}
      {totals && <Moments {...props} totals={totals} />}
      {totals && <Grades review={props.review} totals={totals} />}
      <Everyone {...props} />
      {props.children}
    </div>
  );
}
