// Has the coach grade the stored games, and stores the results.

import { useEffect, useRef } from "preact/hooks";
import type { ApiError } from "../api/requests";
import type { Transport } from "../api/transport";
import type { PlayedGame, RecordedGame, Report, Studied, Sums } from "../api/types";
import { useTransport } from "../api/useApi";
import { askCoach } from "../coach/ask";
import { pastOf } from "../coach/review";
import { gameOf } from "../rules/setup";
import { useLoad } from "../ui/useLoad";
import { catchUp, ignoreFailure } from "./history";
import {
  cardFor,
  deleteGame,
  latest,
  readHistory,
  type SavedGame,
  useHistory,
  writeHistory,
} from "./store";

// As in dicecup/api/study.py and dicecup/study/progress.py.
const MOST_MOVES = 200;
const GAMES_READ = 100;

const BOOK_WAIT = 5000;

type GradedPart = Studied & { start: number; end: number };

/** Grade a seat's calls from round `start` on, adding to `sums`. Yield after each request. */
async function* gradeSeat(
  transport: Transport,
  game: PlayedGame,
  seat: number,
  signal: AbortSignal,
  start: number,
  sums: Sums = {},
): AsyncGenerator<GradedPart> {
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
    const studied = await askCoach<Studied>(transport, "/study/rounds", body, signal);
    yield { ...studied, start, end };
    [start, sums] = [end, studied.sums];
  }
}

/** Change a game as it is stored now, since another tab or its table may have updated it. */
const amend = (id: string, change: (game: SavedGame, record?: string) => Partial<SavedGame>) =>
  writeHistory(async ({ games, records }) => {
    const game = await games.get(id);
    if (game) await games.put({ ...game, ...change(game, await records.get(id)) });
  });

const saveGrades = (id: string, { start, end, sums, mistakes }: GradedPart) =>
  writeHistory(async ({ games, cards }) => {
    const game = await games.get(id);
    if (game?.studied !== start) return;
    await games.put({ ...game, studied: end, sums, rated: sums.calls ? game.at : undefined });
    for (const card of mistakes.map((puzzle) => cardFor(puzzle, game))) {
      // A card that is there already keeps its progress, as when its game is priced again.
      if (!(await cards.getKey(card.id))) await cards.put(card);
    }
  });

/** Delete a game's cards for the calls that only an earlier coach took for mistakes. */
const keepCards = (id: string, mistakes: Set<string>) =>
  writeHistory(async ({ cards }) => {
    for (const card of await cards.index("game").getAllKeys(id)) {
      if (!mistakes.has(card)) await cards.delete(card);
    }
  });

async function gradeGame(
  transport: Transport,
  saved: SavedGame,
  record: string,
  signal: AbortSignal,
): Promise<void> {
  const recorded = await askCoach<RecordedGame>(transport, "/study/game", { record }, signal);
  const { played, date, ...scores } = recorded;
  const seat = scores.players.findIndex(({ name }) => name === saved.me);
  // A game that this device never saw may have been played without its player.
  if (!saved.rules && (seat < 0 || !played)) return deleteGame(saved.id);
  await amend(saved.id, (game) => (game.open || game.stale ? {} : scores));
  if (!played || seat < 0) return;
  const mistakes = new Set<string>();
  for await (const part of gradeSeat(transport, played, seat, signal, saved.studied, saved.sums)) {
    await saveGrades(saved.id, part);
    for (const puzzle of part.mistakes) mistakes.add(cardFor(puzzle, saved).id);
  }
  if (!saved.studied) await keepCards(saved.id, mistakes);
}

const awaitsBook = (error: unknown) =>
  (error as ApiError | undefined)?.code === "error.book_awaited";

async function gradeAll(transport: Transport, signal: AbortSignal): Promise<void> {
  await catchUp(transport).catch(ignoreFailure);
  const waiting = new Map<string, ApiError>(); // the games whose book has yet to come
  while (!signal.aborted) {
    const unread = await readHistory((store) => latest(store, "unread", waiting.size + 1));
    const game = unread.find(({ id }) => !waiting.has(id));
    if (!game) break;
    const record = await readHistory((store) => store.get("records", game.id));
    await gradeGame(transport, game, record ?? "", signal).catch((error: ApiError) => {
      if (awaitsBook(error)) waiting.set(game.id, error);
      // Skip an invalid record, so that the others are graded. Its review gives the reason.
      else if (error.status !== 422 && error.status !== 413) throw error;
    });
    if (waiting.has(game.id)) continue;
    await amend(game.id, (now, stored) => ({ unread: stored === record ? undefined : now.unread }));
  }
  const [error] = waiting.values();
  if (error) throw error;
}

/** Grade the ungraded games while the component is shown. `again` looks for more. */
export function useGrading(): { count?: number; error?: unknown; again: () => void } {
  const transport = useTransport();
  const running = useRef(true); // a run that is under way finds new games by itself
  const grade = (signal: AbortSignal) => {
    running.current = true;
    return gradeAll(transport, signal).finally(() => (running.current = false));
  };
  const { error, reload } = useLoad(grade, [], (why) => (awaitsBook(why) ? BOOK_WAIT : undefined));
  const again = () => running.current || reload();
  const count = useHistory((store) => store.countFromIndex("games", "unread")).value;
  // An import, or a game that has just ended, can bring more while the component is shown.
  useEffect(() => {
    if (count) again();
  }, [!!count]);
  return { count, error, again };
}

/** Update the stored report on a preset's games, if the games have changed. */
export async function refreshReport(transport: Transport, rules: string, signal: AbortSignal) {
  const range = IDBKeyRange.bound([rules], [rules, Infinity]);
  const games = (await readHistory((store) => latest(store, "rated", GAMES_READ, range))).reverse();
  const about = games.map(({ id, studied }) => `${id} ${studied}`).join();
  if ((await readHistory((store) => store.get("reports", rules)))?.about === about) return;
  const body = { rules, games: games.map(({ sums }) => sums) };
  const report = await askCoach<Report>(transport, "/study/report", body, signal);
  await writeHistory(({ reports }) => reports.put({ report, about }, rules));
}
