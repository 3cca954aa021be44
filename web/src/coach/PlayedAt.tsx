// The rating that one seat's calls in one game would earn.

import type { PlayedGame, Report, Sums } from "../api/types";
import { useTransport } from "../api/useApi";
import { gradeSeat } from "../study/grading";
import { RatingFigure } from "../study/Rating";
import { ErrorMessage } from "../ui/fields";
import { typography } from "../ui/styles";
import { useLoad } from "../ui/useLoad";
import { t } from "../words";
import { askCoach } from "./ask";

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
