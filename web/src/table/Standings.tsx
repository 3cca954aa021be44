import type { SeatView, TableView } from "../api/types";
import { Cup } from "../dice/Cup";
import { Icon } from "../ui/Icon";
import { t } from "../words";

export const UNITS = ["sips", "points", "push-ups"];

const SCORE_ICONS = { match: "star", tally: "drop", dice: "die" } as const;

function pointsInWords({ rules, options: { unit } }: TableView, count: number): string {
  if (rules.scoring !== "tally") return t(`page.points.${rules.scoring}`, { count });
  if (!unit) return t("penalties", { count });
  return t(UNITS.includes(unit) ? `unit.${unit}` : "unit.own", { count, unit });
}

/** Why a seat is not simply playing, if it is not. */
export function stateOf(view: TableView, seat: SeatView): string | undefined {
  const out = view.rules.scoring === "dice" && view.phase !== "lobby" && !seat.points;
  const late = view.rules.scoring === "tally" && view.phase === "bidding" && !seat.dice;
  const states = {
    left: seat.left,
    resigned: seat.resigned,
    out,
    sitting_out: seat.sitting_out && (!seat.dice || view.phase !== "bidding"),
    stand_in: seat.stand_in,
    away: !seat.present,
    next_round: late,
  };
  const state = Object.entries(states).find(([, holds]) => holds);
  return state && t(`page.state.${state[0]}`);
}

export function Points({ view, seat }: { view: TableView; seat: SeatView }) {
  return (
    <span class="points" role="img" aria-label={pointsInWords(view, seat.points)}>
      <Icon name={SCORE_ICONS[view.rules.scoring]} />
      {seat.points}
    </span>
  );
}

export function Standings({ view }: { view: TableView }) {
  const tally = view.rules.scoring === "tally";
  return (
    <ol class={view.seats.length > 8 ? "standings long" : "standings"}>
      {[...view.seats]
        .sort((a, b) => a.rank - b.rank)
        .map((seat) => (
          <li key={seat.id}>
            <span class="rank">{seat.rank}</span>
            <Cup player={view.seats.indexOf(seat)} />
            <span class="who">
              <bdi>{seat.name}</bdi>
              <small>{stateOf(view, seat)}</small>
            </span>
            <span class="score">
              <b>{pointsInWords(view, seat.points)}</b>
              {tally && <small>{t("page.played", { count: seat.played })}</small>}
            </span>
          </li>
        ))}
    </ol>
  );
}
