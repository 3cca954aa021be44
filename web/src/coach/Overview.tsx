// The game as a whole: luck apart from skill, and the moments that cost most.

import type { ComponentChildren } from "preact";
import type { Grade, SeatSummary } from "../api/types";
import { CallLabel } from "../dice/CallLabel";
import { lookOf } from "../dice/calls";
import { PlayerTag } from "../dice/PlayerTag";
import { Button } from "../ui/Button";
import { classes, layout, typography } from "../ui/styles";
import { t } from "../words";
import { PlayedAt } from "./PlayedAt";
import { cost, gradeAt, ownGrades, type Review, type ReviewProps } from "./review";
import { Sign, VERDICTS, Verdict } from "./Verdict";
import css from "./Overview.module.css";

type Props = ReviewProps & { onSeat: (seat: number) => void; children: ComponentChildren };

function signed(rounds: number): string {
  const size = Math.abs(rounds).toFixed(1);
  return Number(size) ? (rounds > 0 ? "+" : "−") + size : "0";
}

function luckInWords(name: string, rounds: number): string {
  const count = Number(Math.abs(rounds).toFixed(1));
  return t(`coaching.luck.${!count ? "even" : rounds > 0 ? "good" : "bad"}`, { name, count });
}

function LuckAndSkill({ review, totals }: { review: Review; totals: SeatSummary }) {
  const { seat, played, lost } = totals;
  const name = review.game.names[seat] ?? "";
  const grades = review.rounds.flatMap((round) => ownGrades(round, seat));
  return (
    <section class={layout.card} aria-label={t("coaching.luck_and_skill")}>
      <div class={layout.pair}>
        <div>
          <h3>{t("coaching.played_at")}</h3>
          {review.rounds.length === review.game.pages.flat().length && (
            <PlayedAt key={seat} game={review.game} seat={seat} />
          )}
        </div>
        <div class={css.luck}>
          <h3>{t("coaching.luck")}</h3>
          <b>{signed(totals.luck)}</b>
          <p class={typography.note}>{luckInWords(name, totals.luck)}</p>
        </div>
      </div>
      <ul class={css.verdicts} aria-label={t("coaching.grades")}>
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
  return (
    <section class={layout.card}>
      <h3>{t("coaching.moments")}</h3>
      {!totals.costliest.length && (
        <p>{t(totals.calls ? "coaching.moments.none" : "coaching.moments.ungraded")}</p>
      )}
      <ol class={classes(layout.list, css.moments)}>
        {totals.costliest.map(({ round, move, given_away }) => {
          const moment = { round, step: move + 1 };
          const { call, verdict } = gradeAt(review, moment) as Grade;
          return (
            <li key={`${round} ${move}`}>
              <Button kind="quiet" class={css.moment} onClick={() => onVisit(moment)}>
                <Sign verdict={verdict} />
                <span class={typography.who}>
                  <CallLabel call={call} look={lookOf(review.game.rules)} />
                  <small>{`${t("page.round", { round: round + 1 })} · ${cost(given_away)}`}</small>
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
  const widest = Math.max(0.5, ...seats.map(({ luck }) => Math.abs(luck)));
  return (
    <section class={layout.card}>
      <table class={css.everyone}>
        <thead>
          <tr>
            <th scope="col">{t("coaching.hint.player")}</th>
            <th scope="col">{t("coaching.sound")}</th>
            <th scope="col">{t("coaching.luck")}</th>
          </tr>
        </thead>
        <tbody>
          {seats.map(({ seat, calls, flagged, luck }) => (
            <tr key={seat}>
              <th scope="row">
                <Button kind="quiet" small pressed={seat === chosen} onClick={() => onSeat(seat)}>
                  <PlayerTag seat={seat} name={review.game.names[seat]} />
                </Button>
              </th>
              <td class={css.skill}>{t("coaching.sound.of", { sound: calls - flagged, calls })}</td>
              <td class={css.luck}>
                {signed(luck)}
                <span class={css.swing} style={{ "--share": luck / widest }} />
              </td>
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
      {totals && <Moments {...props} totals={totals} />}
      {totals && <LuckAndSkill review={props.review} totals={totals} />}
      <Everyone {...props} />
      {props.children}
    </div>
  );
}
