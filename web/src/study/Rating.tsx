// A rating as a figure, and as a line among the bots' levels.

import type { Rating, Report } from "../api/types";
import { typography } from "../ui/styles";
import { t } from "../words";
import css from "./Rating.module.css";

const MARGIN = 100; // of rating, above and below what is drawn
const LABEL = 0.13; // the part of the chart's height that a level's name takes
const LEVEL_LINE = { stroke: "#6f9c88", "stroke-dasharray": "4 4" };
const RATING_LINE = { fill: "none", stroke: "var(--gold)", "stroke-width": 2.5 };

export function RatingFigure({ rating, level }: { rating: Rating; level: string | null }) {
  return (
    <div class={css.rating}>
      <p>
        <b>{rating.rating}</b> <span>{`± ${rating.give_or_take}`}</span>
      </p>
      <p class={typography.note}>{t("study.rating.level", { level: t(`page.bot.${level}`) })}</p>
    </div>
  );
}

/** Return each level with its label's height: by its line, or just clear of the label above. */
function labelled(levels: Report["levels"], y: (rating: number) => number) {
  let free = 0;
  return Object.entries(levels)
    .sort(([, a], [, b]) => b - a)
    .map(([bot, rating]) => {
      const at = Math.max(y(rating), free);
      free = at + LABEL;
      return { bot, rating, at };
    });
}

export function Trend({ trend, levels }: Pick<Report, "trend" | "levels">) {
  const drawn = [...trend.map(({ rating }) => rating), ...Object.values(levels)];
  const [top, bottom] = [Math.max(...drawn) + MARGIN, Math.min(...drawn) - 2 * MARGIN];
  const y = (rating: number) => Math.min(Math.max((top - rating) / (top - bottom), 0), 1);
  const points = trend.length === 1 ? [...trend, ...trend] : trend;
  const line = (side: number) =>
    points.map((p, i) => `${i / (points.length - 1)},${y(p.rating + side * p.give_or_take)}`);
  const margin = [...line(1), ...line(-1).reverse()].join(" ");
  const now = trend[trend.length - 1];
  return (
    <div class={css.trend}>
      <div aria-hidden="true">
        <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={margin} fill="rgb(239 196 105 / 18%)" />
          {Object.entries(levels).map(([bot, rating]) => (
            <line key={bot} x2="1" y1={y(rating)} y2={y(rating)} {...LEVEL_LINE} />
          ))}
          <polyline points={line(0).join(" ")} {...RATING_LINE} />
        </svg>
        {now && <span class={css.now} style={{ "--y": y(now.rating) }} />}
      </div>
      <ul aria-label={t("study.rating.levels")}>
        {labelled(levels, y).map(({ bot, rating, at }) => (
          <li key={bot} style={{ "--y": at }}>
            {t(`page.bot.${bot}`)} <b>{rating}</b>
          </li>
        ))}
      </ul>
    </div>
  );
}
