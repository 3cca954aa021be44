import type { Habit, Rating, Report } from "../api/types";
import { useTransport } from "../api/useApi";
import { Meter, Meters } from "../coach/Meter";
import { Instruction, Pending, Speech } from "../coach/Speech";
import { ErrorMessage } from "../ui/fields";
import { layout, typography } from "../ui/styles";
import { useLoad } from "../ui/useLoad";
import { say, t } from "../words";
import { refreshReport } from "./grading";
import { RatingFigure, Trend } from "./Rating";
import { useHistory } from "./store";
import css from "./Progress.module.css";

function change({ trend }: Report): string {
  const [first, last] = [trend[0], trend[trend.length - 1]];
  if (!first || !last || first === last) return "";
  const points = Math.abs(last.rating - first.rating);
  // Count a change only if it exceeds the margin of error.
  const clear = points > Math.max(first.give_or_take, last.give_or_take);
  const way = !clear ? "level" : last.rating > first.rating ? "up" : "down";
  return t(`study.trend.${way}`, { points, count: trend.length - 1 });
}

function HabitRow({ name, share, strong, leaning }: Habit) {
  return (
    <li class={css.habit}>
      <p class={layout.line}>
        <b>{t(`habit.${name}`)}</b>
        {leaning && <em class={typography.tag}>{t(`study.habit.${leaning}`)}</em>}
      </p>
      <Meters>
        <Meter chance={share} main>
          {t("study.you")}
        </Meter>
        <Meter chance={strong}>{t("study.habit.strong")}</Meter>
      </Meters>
    </li>
  );
}

function Habits({ habits, costliest }: Report) {
  return (
    <section class={layout.card}>
      <h3>{t("study.habits")}</h3>
      <Speech>
        {costliest ? (
          <>
            <Instruction>{t("study.habit.costliest")}</Instruction>
            <p>{t(`habit.${costliest.name}.${costliest.leaning}`)}</p>
            <small>{t("study.habit.cost", { cost: costliest.cost.toFixed(1) })}</small>
          </>
        ) : (
          <p>{t("study.habit.none")}</p>
        )}
      </Speech>
      <ul class={layout.stack}>
        {habits.map((habit) => (
          <HabitRow key={habit.name} {...habit} />
        ))}
      </ul>
      <p class={typography.note}>{t("study.habits.about")}</p>
    </section>
  );
}

function NotYet({ calls, calls_to_go }: Report) {
  const total = calls + calls_to_go;
  return (
    <>
      <p>{t("study.rating.none", { count: calls_to_go })}</p>
      <Meters>
        <Meter chance={calls / total} main>
          {t("study.rating.progress", { done: calls, total })}
        </Meter>
      </Meters>
    </>
  );
}

function Rated(report: Report & { rating: Rating }) {
  return (
    <>
      <RatingFigure rating={report.rating} level={report.level} />
      {report.meaning && <p>{say(report.meaning)}</p>}
      <Trend {...report} />
      <p class={typography.note}>{change(report)}</p>
      <p class={typography.note}>{t("study.rating.about", { count: report.rating.calls })}</p>
    </>
  );
}

export function Progress({ game: rules }: { game: string }) {
  const { value: found, error } = useHistory(async (store) => ({
    report: (await store.get("reports", rules))?.report,
    // Cheap counts that change whenever the report would.
    games: `${await store.count("games")} ${await store.countFromIndex("games", "unread")}`,
  }));
  const transport = useTransport();
  const refreshed = useLoad(
    async (signal) => found && refreshReport(transport, rules, signal),
    [found?.games],
  );
  const failed = error ?? refreshed.error;
  const report = found?.report;
  if (!report) return <Pending error={failed} />;
  return (
    <>
      <ErrorMessage error={failed} />
      <section class={layout.card}>
        <h3>{t("study.progress")}</h3>
        {report.rating ? <Rated {...report} rating={report.rating} /> : <NotYet {...report} />}
      </section>
      {report.habits.length > 0 && <Habits {...report} />}
    </>
  );
}
