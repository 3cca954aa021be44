// The rating that one seat's calls in one game would earn.

import { useTransport } from "../api/useTransport";
import { gradeSeat } from "../study/grading";
import { RatingFigure } from "../study/Rating";
import type { Report, Sums } from "../study/types";
import { ErrorMessage } from "../ui/fields";
import { useLoad } from "../ui/useLoad";
import { t } from "../words";
import { askCoach } from "./ask";
import type { PlayedGame } from "./types";
import typography from "../ui/typography.module.css";

export function PlayedAt({ game, seat }: { game: PlayedGame; seat: number }) {
  const transport = useTransport();
  const { value: report, error } = useLoad(async (signal) => {
    let sums: Sums = {};
    for await (const part of gradeSeat(transport, game, seat, signal)) sums = part.sums;
    const body = { rules: game.rules.name, games: [sums] };
    return askCoach<Report>(transport, "/study/report", body, signal);
  });
  if (error) return <ErrorMessage error={error} />;
  if (report?.rating) return <RatingFigure rating={report.rating} level={report.level} />;
  return (
    <p class={typography.note}>{t(report ? "coaching.played_at.none" : "coaching.thinking")}</p>
  );
}
