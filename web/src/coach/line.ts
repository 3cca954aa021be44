// A position for the explorer. Its seats count from the opener.

import type { RulesView, Spot } from "../api/types";
import { readBid } from "../dice/calls";
import { type Game, gameOf } from "../rules/setup";

export interface Line {
  game: Game;
  /** The cups' sizes. With none, there are two full cups. */
  cups: number[];
  calls: string[];
  palifico: boolean;
  /** The cup of `seat`, if one has been put in. */
  hand: number[];
  seat: number;
  names?: string[];
}

type Position = Pick<Spot, "seat" | "turn" | "hand" | "dice" | "bids" | "palifico">;

/** Return the line of a seat's position, up to its last bid. */
export function lineOf(rules: RulesView, position: Position, names: string[]): Line {
  const { dice, bids, hand, palifico } = position;
  const opener = bids[0]?.seat ?? position.turn ?? 0;
  const seats = dice.map((_, i) => (opener + i) % dice.length).filter((seat) => dice[seat]);
  return {
    game: gameOf(rules),
    cups: seats.map((seat) => dice[seat] ?? 0),
    calls: bids.map(({ call }) => call).filter(readBid),
    palifico,
    hand,
    seat: seats.indexOf(position.seat),
    names: seats.map((seat) => names[seat] ?? ""),
  };
}
