// The player's own game, which the home page offers and the study screens are about.

import { PRESETS } from "../rules/setup";
import { preference } from "../storage";
import { latest, useHistory } from "./store";

export const chosenGame = preference("game", "");

/**
 * Return the game that was chosen, or else the one last played, or else Raven with `known` false.
 * Return nothing while the history is being read.
 */
export function useMyGame(): { game: string; known: boolean } | undefined {
  const { value: found, error } = useHistory((store) => latest(store, "at", 1));
  const game = [chosenGame.value, found?.[0]?.rules].find((name) => PRESETS.includes(name ?? ""));
  if (game) return { game, known: true };
  return found || error ? { game: "raven", known: false } : undefined;
}
