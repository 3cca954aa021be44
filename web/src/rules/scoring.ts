import type { RulesView } from "../api/types";

/** Return how a game is scored, as in dicecup/game/scoring.py. */
export function scoringOf({ settings, loses_dice, allows }: RulesView) {
  if (settings.lives) return "lives";
  return loses_dice ? "dice" : allows.drop_in ? "tally" : "match";
}

/** Return whether a seat with no points is out of the game. */
export const knocksOut = (rules: RulesView) => ["dice", "lives"].includes(scoringOf(rules));
