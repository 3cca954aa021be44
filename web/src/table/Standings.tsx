import type { RulesView, SeatView, TableView } from "../api/types";
import { Name } from "../dice/Name";
import { Plate, type PlateProps } from "../dice/Seat";
import { knocksOut, scoringOf } from "../rules/scoring";
import { classes, layout, typography } from "../ui/styles";
import { t } from "../words";
import { Avatar } from "./Avatar";
import { labelOf } from "./views";
import css from "./Standings.module.css";

const ICONS = { dice: "die", lives: "heart", tally: "drop", match: "star" } as const;

export const UNITS = ["sips", "points", "push-ups"];

export const countsPenalties = (rules: RulesView) => scoringOf(rules) === "tally";

function pointsInWords(rules: RulesView, unit: string, count: number): string {
  if (knocksOut(rules))
    return t(rules.loses_dice ? "page.dice_left" : "page.lives_left", { count });
  if (!countsPenalties(rules)) return t("page.wins", { count });
  if (!unit) return t("penalties", { count });
  return t(UNITS.includes(unit) ? `unit.${unit}` : "unit.own", { count, unit });
}

/** Return why a seat is not playing as usual, if it is not. */
export function stateOf({ rules, phase }: TableView, seat: SeatView): string | undefined {
  if (seat.left) return t("page.state.left");
  if (seat.resigned) return t("page.state.resigned");
  if (knocksOut(rules) && phase !== "lobby" && !seat.points) return t("page.state.out");
  if (seat.sitting_out && (!seat.dice || phase !== "bidding")) return t("page.state.sitting_out");
  if (seat.stand_in) return t("page.state.stand_in");
  if (!seat.present || seat.idle) return t("page.state.away");
  return phase === "bidding" && !seat.dice ? t("page.state.next_round") : undefined;
}

type SeatPlateProps = { view: TableView } & Omit<PlateProps, "icon" | "points" | "pointsInWords">;

export function SeatPlate({ view, ...props }: SeatPlateProps) {
  const { rules, options } = view;
  const points = view.seats[props.seat]?.points ?? 0;
  return (
    <Plate
      {...props}
      icon={ICONS[scoringOf(rules)]}
      points={points}
      pointsInWords={pointsInWords(rules, options.unit, points)}
    />
  );
}

type Row = Pick<SeatView, "id" | "name" | "label" | "points" | "played" | "rank"> & {
  seat: number;
  character?: string | null;
  state?: string;
};

export function Ranking(props: { rows: Row[]; rules: RulesView; unit: string; current?: boolean }) {
  const { rows, rules, unit, current } = props;
  const long = rows.length > 8;
  return (
    <ol class={classes(layout.list, css.standings, long && css.long)} data-roster={current}>
      {rows.map((row) => (
        <li key={row.id}>
          <span class={typography.rank}>{row.rank}</span>
          <Avatar class={css.avatar} seat={row.seat} character={row.character} />
          <span class={typography.who}>
            <Name seat={row.seat} name={labelOf(row)} />
            <small>{row.state}</small>
          </span>
          <span class={classes(typography.score, css.score)}>
            <b>{pointsInWords(rules, unit, row.points)}</b>
            {countsPenalties(rules) && <small>{t("page.played", { count: row.played })}</small>}
          </span>
        </li>
      ))}
    </ol>
  );
}

/** With `most` rows, those who have left give way to those who are seated. */
export function Standings({ view, most }: { view: TableView; most?: number }) {
  const last = view.last_game;
  if (last && view.phase === "over" && last.game !== view.game) {
    // This game ended with no round played.
    return (
      <Ranking rows={last.standings.slice(0, most)} rules={last.rules} unit={view.options.unit} />
    );
  }
  const rows = view.seats
    .map((seat, index) => ({ ...seat, seat: index, state: stateOf(view, seat) }))
    .sort((a, b) => Number(a.left) - Number(b.left) || a.rank - b.rank)
    .slice(0, most)
    .sort((a, b) => a.rank - b.rank);
  return <Ranking rows={rows} rules={view.rules} unit={view.options.unit} current />;
}
