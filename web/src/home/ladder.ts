// Each game's ladder: the cast as heads-up opponents, to be beaten in turn.

import type { TableView } from "../api/types";
import { type Game, gameOf } from "../rules/setup";
import { isDone, markDone } from "../study/done";

export interface Rung {
  character: string;
  bot: string;
}

// Each character is at a level whose own play leaves room for its tell to show.
export const RUNGS: Rung[] = Object.entries({
  rookie: ["hazel", "clove", "juniper"],
  odds: ["fig", "anise", "lime", "dill"],
  expert: ["ginger", "kiwi", "indigo", "basil"],
  master: ["elder"],
}).flatMap(([bot, cast]) => cast.map((character) => ({ character, bot })));

/** A tally has no end of its own, so on the ladder whoever takes this many penalties loses. */
export const PENALTY_LIMIT = 10;

export const ladderGame = (rules: string): Game => ({
  rules,
  settings: rules === "dahua" ? { penalty_limit: PENALTY_LIMIT } : {},
});

/** Return how many rungs of a game's ladder have been climbed. */
export function climbed(rules: string): number {
  const next = RUNGS.findIndex(({ character }) => !isDone("ladder", rules, character));
  return next < 0 ? RUNGS.length : next;
}

/** Return the opponent to play now. At the top, that stays Master. */
export const nextRung = (rules: string) =>
  RUNGS[Math.min(climbed(rules), RUNGS.length - 1)] as Rung;

/** Return the rung that a table is a game for, if it is for one that the player has reached. */
export function rungAt({ rules, seats, you }: TableView): Rung | undefined {
  const rival = seats.length === 2 && you ? seats[1 - you.seat] : undefined;
  if (!rival || JSON.stringify(gameOf(rules)) !== JSON.stringify(ladderGame(rules.name))) return;
  return RUNGS.slice(0, climbed(rules.name) + 1).find(
    ({ character, bot }) => character === rival.character && bot === rival.bot,
  );
}

/** Return whether the viewer has won outright. A game that is stopped short of its limit is no win. */
export function hasWon({ summary, you, seats, rules, round }: TableView): boolean {
  const limit = Number(rules.settings.penalty_limit ?? 0);
  const playedOut =
    round > 0 && seats.some(({ points }) => points >= limit) && !seats.some(({ left }) => left);
  return playedOut && summary?.winners.length === 1 && summary.winners[0] === you?.seat;
}

/** Call this with each view, so that a win counts whether or not its result is looked at. */
export function climbOnWin(view: TableView): void {
  const rung = hasWon(view) && rungAt(view);
  if (rung) markDone("ladder", view.rules.name, rung.character);
}
