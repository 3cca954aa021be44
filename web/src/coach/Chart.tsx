import type { Grade } from "../api/types";
import { IconButton } from "../ui/Button";
import { classes, layout, typography } from "../ui/styles";
import { sentences, t } from "../words";
import { percent } from "./Meter";
import { isOwn, lostBy, type Moment, type ReviewProps, type Round, revealStep } from "./review";
import { Sign } from "./Verdict";
import css from "./Chart.module.css";

const ROUNDS_IN_VIEW = 12;

interface Props extends ReviewProps {
  moment: Moment;
  /** On a phone, make room for the round below it. */
  compact: boolean;

  /** Asks to show the rounds around another moment. */
  onTurn: (moment: Moment) => void;
}

function inWords(round: Round, seat: number): string[] {
  const chances = round.chart[seat] ?? [];
  if (!chances.length) return [];
  const [from, to] = [percent(chances[0] ?? 0), percent(chances[chances.length - 2] ?? 0)];
  const result = lostBy(round, seat) ? "lost" : "won";
  return [t(`coaching.chart.${result}`, { round: round.reveal.round, from, to })];
}

type PlotProps = { round: Round; seat: number; step?: number; onPick: (step: number) => void };

/** One round's line, from the deal to the reveal, with the seat's poor calls marked. */
function RoundPlot({ round, seat, step, onPick }: PlotProps) {
  const last = revealStep(round);
  const chances = round.chart[seat] ?? [];
  const line = chances.map((chance, i) => `${i / last},${1 - chance}`).join(" ");
  const at = (i: number) => ({ "--x": i / last, "--y": chances[i] ?? 0.5 });
  const pick = ({ clientX, currentTarget }: MouseEvent) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    onPick(Math.min(Math.max(Math.round(((clientX - left) / width) * last), 0), last));
  };
  const lost = lostBy(round, seat);
  const isPoor = (grade: Grade) => grade.flagged && isOwn(grade) && grade.seat === seat;
  return (
    <div class={classes(css.round, lost && css.lost, step !== undefined && css.current)}>
      <div class={css.plot} onClick={pick} aria-hidden="true">
        {line && (
          <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
            <polygon points={`0,1 ${line} 1,1`} fill="currentcolor" opacity="0.25" />
            <polyline points={line} fill="none" stroke="currentcolor" stroke-width="2" />
          </svg>
        )}
        {step !== undefined && <span class={css.cursor} style={at(step)} />}
        {round.grades.map(
          (grade, move) =>
            isPoor(grade) && (
              <Sign key={move} verdict={grade.verdict} class={css.sign} style={at(move + 1)} />
            ),
        )}
      </div>
      <small>{round.reveal.round}</small>
    </div>
  );
}

/** A seat's winning chances, a dozen rounds at a time. */
export function Chart({ review, seat, moment, compact, onVisit, onTurn }: Props) {
  const dozen = moment.round - (moment.round % ROUNDS_IN_VIEW);
  const latest = Math.max(review.rounds.length - ROUNDS_IN_VIEW, 0);
  const first = Math.min(dozen, latest);
  const rounds = review.rounds.slice(first, first + ROUNDS_IN_VIEW);
  const title = t("coaching.chart", { name: review.game.names[seat] ?? "" });
  const words = sentences(rounds.flatMap((round) => inWords(round, seat)));
  const turn = (icon: "back" | "next", label: string, round: number) => (
    <IconButton
      icon={icon}
      label={label}
      disabled={!review.rounds[round]}
      onClick={() => onTurn({ round, step: 0 })}
    />
  );
  return (
    <section class={classes(layout.card, css.chart, compact && css.compact)}>
      <div class={css.head}>
        <h3>{title}</h3>
        {latest > 0 && turn("back", t("coaching.chart.earlier"), dozen - ROUNDS_IN_VIEW)}
        {latest > 0 && turn("next", t("coaching.chart.later"), dozen + ROUNDS_IN_VIEW)}
      </div>
      <div class={css.rounds} role="img" aria-label={words || title}>
        <div class={css.scale}>
          <small>100%</small>
          <small>50%</small>
          <small>0</small>
        </div>
        {rounds.map((round, i) => (
          <RoundPlot
            key={first + i}
            round={round}
            seat={seat}
            step={moment.round === first + i ? moment.step : undefined}
            onPick={(step) => onVisit({ round: first + i, step })}
          />
        ))}
      </div>
      {!compact && <p class={typography.note}>{t("coaching.chart.about")}</p>}
    </section>
  );
}
