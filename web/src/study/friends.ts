// The player's score against each person that they have played on this device.

import type { PlayerResult } from "../api/types";
import { type SavedGame, useHistory } from "./store";

export interface Rivalry {
  name: string;
  /** The games in which the player finished ahead of this friend, behind, and level. */
  won: number;
  lost: number;
  tied: number;
}

export const nameKey = (name: string) => name.normalize("NFKC").toLowerCase();

// A game stored without `played` counts everyone.
const people = ({ players }: SavedGame) =>
  players.filter(({ bot, played }) => !bot && played !== 0);
const named = (game: SavedGame, name: string) =>
  people(game).find((player) => nameKey(player.name) === nameKey(name));

/** A tally counts as it stands, since an evening often just stops. */
export const countsWithFriends = (game: SavedGame) =>
  people(game).length > 1 && (game.finished || game.rules === "dahua") && game.rounds > 0;

/**
 * Return a function that finds the device's owner in a game. On a shared phone a friend may have
 * sat down first, or played without them, so the owner goes by the name that has most often been
 * `me`, in games against bots too.
 */
function ownerIn(all: SavedGame[]): (game: SavedGame) => PlayerResult | undefined {
  const games = all.filter(countsWithFriends);
  const times = new Map(games.flatMap(people).map(({ name }) => [nameKey(name), 0]));
  for (const me of all.map(({ me }) => nameKey(me))) {
    if (times.has(me)) times.set(me, (times.get(me) ?? 0) + 1);
  }
  const [owner = ""] = [...times].sort(([, a], [, b]) => b - a)[0] ?? [];
  const met = games.filter((game) => named(game, owner)).flatMap(people);
  const friends = new Set(met.map(({ name }) => nameKey(name)));
  return (game) =>
    named(game, owner) ?? (friends.has(nameKey(game.me)) ? undefined : named(game, game.me));
}

/** Return the score against each friend, the most played first. `all` is oldest first. */
function rivalries(all: SavedGame[]): Rivalry[] {
  const owner = ownerIn(all);
  const scores = new Map<string, Rivalry>();
  for (const game of all.filter(countsWithFriends)) {
    const own = owner(game);
    if (!own) continue;
    for (const { name, rank } of people(game).filter((player) => player !== own)) {
      const score = { won: 0, lost: 0, tied: 0, ...scores.get(nameKey(name)), name };
      score[own.rank < rank ? "won" : own.rank > rank ? "lost" : "tied"]++;
      scores.set(nameKey(name), score);
    }
  }
  const played = ({ won, lost, tied }: Rivalry) => won + lost + tied;
  return [...scores.values()].sort((a, b) => played(b) - played(a));
}

export const useRivalries = () =>
  useHistory(async (store) => rivalries(await store.getAllFromIndex("games", "at")));
