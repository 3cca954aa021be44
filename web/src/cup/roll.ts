// The state of "Just a cup", which rolls dice and counts the rolls, and knows no rules.

import type { Look } from "../dice/calls";
import { preference } from "../storage";

export const GAMES = {
  dahua: { dice: 5, look: "chinese", wilds: true },
  raven: { dice: 6, look: "raven", wilds: true },
  dudo: { dice: 5, look: "plain", wilds: true },
  classic: { dice: 5, look: "plain", wilds: false },
} satisfies Record<string, { dice: number; look: Look; wilds: boolean }>;

export const MOST_DICE = 10;
const EVENING_ENDS_AFTER = 8 * 3600_000;

export type GameName = keyof typeof GAMES;

export interface Roll {
  dice: number[];
  /** Which roll of the evening this is. */
  number: number;
  at: number;
  /** When the roll before it was made, so that two in a row stand out. */
  before?: number | undefined;
  open: boolean;
}

export interface CupState {
  format: 1;
  game: GameName;
  /** How many dice the next roll has. */
  size: number;
  roll?: Roll;
}

export const cup = preference<CupState>("cup", { format: 1, game: "dahua", size: 5 });

function throwDie(): number {
  const [byte = 0] = crypto.getRandomValues(new Uint8Array(1));
  return byte < 252 ? (byte % 6) + 1 : throwDie(); // 256 is no multiple of six
}

export function rolled(state: CupState, now: number): CupState {
  const last = state.roll && now - state.roll.at < EVENING_ENDS_AFTER ? state.roll : undefined;
  const dice = Array.from({ length: state.size }, throwDie).sort();
  const number = (last?.number ?? 0) + 1;
  return { ...state, roll: { dice, number, at: now, before: last?.at, open: false } };
}

export const countOf = (dice: number[], face: number, wild: boolean) =>
  dice.filter((die) => die === face || (wild && die === 1)).length;
