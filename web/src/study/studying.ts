// Has the coach go over the stored games, and keeps what it finds.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Refusal } from "../api/http";
import { askPatiently, pastOf } from "../coach/review";
import type { PlayedGame } from "../coach/types";
import { gameOf } from "../rules/setup";
import { catchUp, nextTime } from "./history";
import { cardFor, forget, latest, reading, type SavedGame, writing } from "./store";
import type { RecordedGame, Report, Studied, Sums } from "./types";

// As in dicecup/api/study.py and dicecup/study/progress.py.
const MOST_MOVES = 200;
const GAMES_READ = 100;

/** What a seat's calls add to `sums` from round `start` on, a request's worth at a time. */
export async function* study(
  game: PlayedGame,
  seat: number,
  signal: AbortSignal,
  start = 0,
  sums: Sums = {},
): AsyncGenerator<Studied & { start: number; end: number }> {
  const all = game.pages.flat();
  while (start < all.length) {
    let [end, moves] = [start, 0];
    for (const round of all.slice(start, start + MOST_MOVES)) {
      moves += round.moves.length;
      if (moves > MOST_MOVES && end > start) break;
      end++;
    }
    const rounds = { rounds: all.slice(start, end), past: pastOf(game, start) };
    const body = { ...gameOf(game.rules), ...rounds, seat, sums };
    const studied = await askPatiently<Studied>("/study/rounds", body, signal);
    yield { ...studied, start, end };
    [start, sums] = [end, studied.sums];
  }
}

/** Changes a game as it now stands, which another tab or its table may have moved on. */
const amend = (id: string, change: (game: SavedGame, record?: string) => Partial<SavedGame>) =>
  writing(async (store) => {
    const both = store.transaction(["games", "records"], "readwrite");
    const game = await both.objectStore("games").get(id);
    const record = await both.objectStore("records").get(id);
    if (game) await both.objectStore("games").put({ ...game, ...change(game, record) });
    await both.done;
  });

const keep = (
  id: string,
  { start, end, sums, mistakes }: Studied & { start: number; end: number },
) =>
  writing(async (store) => {
    const both = store.transaction(["games", "cards"], "readwrite");
    const game = await both.objectStore("games").get(id);
    if (game?.studied !== start) return;
    const rated = sums.calls ? game.at : undefined;
    await Promise.all([
      both.objectStore("games").put({ ...game, studied: end, sums, rated }),
      ...mistakes.map((puzzle) => both.objectStore("cards").put(cardFor(puzzle, game))),
      both.done,
    ]);
  });

async function read(saved: SavedGame, record: string, signal: AbortSignal): Promise<void> {
  const { played, date, ...result } = await askPatiently<RecordedGame>(
    "/study/game",
    { record },
    signal,
  );
  const seat = result.players.findIndex(({ name }) => name === saved.me);
  // A table's game that this device never saw may have been played without it.
  if (!saved.rules && (seat < 0 || !played)) return forget(saved.id);
  await amend(saved.id, (game) => (game.open || game.stale ? {} : result));
  if (!played || seat < 0) return;
  for await (const part of study(played, seat, signal, saved.studied, saved.sums)) {
    await keep(saved.id, part);
  }
}

async function readAll(signal: AbortSignal): Promise<void> {
  await catchUp().catch(nextTime);
  for (;;) {
    const [game] = await reading((store) => latest(store, "unread", 1));
    if (!game || signal.aborted) return;
    const record = await reading((store) => store.get("records", game.id));
    await read(game, record ?? "", signal).catch((error: Refusal) => {
      // A record that the rules refuse must not hold up the others. Its review gives the reason.
      if (error.status !== 422 && error.status !== 413) throw error;
    });
    await amend(game.id, (now, stored) => ({ unread: stored === record ? undefined : now.unread }));
  }
}

/** Works through the games that the coach has not read, while the screen is open. */
export function useStudying(): { error?: unknown; again: () => void } {
  const [error, setError] = useState<unknown>();
  const [tries, setTries] = useState(0);
  const busy = useRef(true); // a reading that is under way finds new games by itself
  useEffect(() => {
    const left = new AbortController();
    busy.current = true;
    setError(undefined);
    readAll(left.signal)
      .catch((error) => left.signal.aborted || setError(error))
      .finally(() => {
        busy.current = false;
      });
    return () => left.abort();
  }, [tries]);
  return { error, again: () => busy.current || setTries(tries + 1) };
}

/** Stores the report on a preset's games, unless the stored one is on just these. */
export async function refreshReport(rules: string, signal: AbortSignal): Promise<void> {
  const range = IDBKeyRange.bound([rules], [rules, Infinity]);
  const games = (await reading((store) => latest(store, "rated", GAMES_READ, range))).reverse();
  const about = games.map(({ id, studied }) => `${id} ${studied}`).join();
  if ((await reading((store) => store.get("reports", rules)))?.about === about) return;
  const body = { rules, games: games.map(({ sums }) => sums) };
  const report = await askPatiently<Report>("/study/report", body, signal);
  await writing((store) => store.put("reports", { report, about }, rules));
}
