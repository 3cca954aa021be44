// The game as a whole: luck apart from skill, and the moments that cost most.

import type { ComponentChildren } from "preact";
import { lookOf } from "../dice/calls";
import { CallLabel } from "../dice/Die";
import { PlayerTag } from "../dice/Reveal";
import { Button } from "../ui/Button";
import { t } from "../words";
import { PlayedAt } from "./PlayedAt";
import { cost, SIGNS, Sign, Verdict } from "./parts";
import { gradeAt, isOwn, type Moment, type Review } from "./review";
import type { Grade, SeatTotals } from "./types";

interface Props {
  review: Review;
  seat: number;
  onSeat: (seat: number) => void;
  onVisit: (moment: Moment) => void;
  onRetry: (moment: Moment) => void;
  children: ComponentChildren;
}

function signed(rounds: number): string {
  const size = Math.abs(rounds).toFixed(1);
  return Number(size) ? (rounds > 0 ? "+" : "−") + size : "0";
}

function luckInWords(name: string, rounds: number): string {
  const count = Number(Math.abs(rounds).toFixed(1));
  return t(`coaching.luck.${!count ? "even" : rounds > 0 ? "good" : "bad"}`, { name, count });
}

function LuckAndSkill({ review, totals }: { review: Review; totals: SeatTotals }) {
  const { seat, played, lost } = totals;
  const name = review.game.names[seat] ?? "";
  const grades = review.rounds
    .flatMap((round) => round.grades)
    .filter((g) => g.seat === seat && isOwn(g));
  return (
    <section class="card" aria-label={t("coaching.luck_and_skill")}>
      <div class="pair measures">
        <div class="skill">
          <h3>{t("coaching.played_at")}</h3>
          {review.rounds.length === review.game.pages.flat().length && (
            <PlayedAt key={seat} game={review.game} seat={seat} />
          )}
        </div>
        <div class="luck">
          <h3>{t("coaching.luck")}</h3>
          <b>{signed(totals.luck)}</b> <p class="note">{luckInWords(name, totals.luck)}</p>
        </div>
      </div>
      <ul class="tally" aria-label={t("coaching.grades")}>
        {(Object.keys(SIGNS) as Grade["verdict"][]).map((verdict) => (
          <li key={verdict}>
            <Verdict verdict={verdict} />
            {grades.filter((grade) => grade.verdict === verdict).length}
          </li>
        ))}
      </ul>
      <p class="note">{t("coaching.record", { name, count: played, lost })}</p>
    </section>
  );
}

function Moments({ review, totals, onVisit, onRetry }: Props & { totals: SeatTotals }) {
  return (
    <section class="card">
      <h3>{t("coaching.moments")}</h3>
      {!totals.costliest.length && (
        <p>{t(totals.calls ? "coaching.moments.none" : "coaching.moments.ungraded")}</p>
      )}
      <ol class="moments">
        {totals.costliest.map(({ round, move, given_away }) => {
          const moment = { round, step: move + 1 };
          const { call, verdict } = gradeAt(review, moment) as Grade;
          return (
            <li key={`${round} ${move}`}>
              <Button kind="quiet moment" onClick={() => onVisit(moment)}>
                <Sign verdict={verdict} />
                <span class="who">
                  <CallLabel call={call} look={lookOf(review.game.rules)} />
                  <small>
                    {`${t("page.round", { round: round + 1 })} · ${cost({ given_away })}`}
                  </small>
                </span>
              </Button>
              <Button kind="small" onClick={() => onRetry(moment)}>
                {t("coaching.retry")}
              </Button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

function Everyone({ review, seat, onSeat }: Props) {
  const seats = review.summary.seats.filter((totals) => totals.played);
  const widest = Math.max(0.5, ...seats.map(({ luck }) => Math.abs(luck)));
  return (
    <section class="card">
      <table class="everyone">
        <thead>
          <tr>
            <th scope="col">{t("coaching.hint.player")}</th>
            <th scope="col">{t("coaching.sound")}</th>
            <th scope="col">{t("coaching.luck")}</th>
          </tr>
        </thead>
        <tbody>
          {seats.map((totals) => (
            <tr key={totals.seat}>
              <th scope="row">
                <Button
                  kind="quiet small"
                  pressed={totals.seat === seat}
                  onClick={() => onSeat(totals.seat)}
                >
                  <PlayerTag seat={totals.seat} name={review.game.names[totals.seat]} />
                </Button>
              </th>
              <td class="skill">
                {t("coaching.sound.of", {
                  sound: totals.calls - totals.flagged,
                  calls: totals.calls,
                })}
              </td>
              <td class="luck">
                {signed(totals.luck)}
                <span class="swing" style={{ "--share": totals.luck / widest }} />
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
    <div class="stack report-part">
      {totals && <Moments {...props} totals={totals} />}
      {totals && <LuckAndSkill review={props.review} totals={totals} />}
      <Everyone {...props} />
      {props.children}
    </div>
  );
}
