// The history's database. What it holds is a stored format: change it only with a new version.

import { signal } from "@preact/signals";
import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";
import { ApiError } from "../api/requests";
import type { PlayerResult, Puzzle, Report, Sums } from "../api/types";
import type { HeldSeat } from "../table/savedSeats";
import { useLoad } from "../ui/useLoad";

/** All that a list or a rating needs, so that neither has to open a record. */
export interface SavedGame {
  id: string;
  rules: string;
  /** When it was last played. */
  at: number;
  players: PlayerResult[];
  /** Their points are lives. */
  lives?: boolean;
  /** The name of this device's player. */
  me: string;
  rounds: number;
  finished: boolean;
  /** Where it was played, while there may be more to fetch from there. */
  table?: { code: string; number: number };
  // These flags are 1 or absent, because an index takes no booleans.
  /** It can be continued. */
  open?: 1;
  /** The table has more of it than the stored record. */
  stale?: 1;
  /** The stored record has more of it than `sums`. */
  unread?: 1;
  /** How many rounds `sums` covers. */
  studied: number;
  sums?: Sums;
  /** As `at`, if `sums` has a call. */
  rated?: number;
}

/** A table that this device has sat at. It keeps deleted games' ids, so they do not return. */
interface KnownTable {
  code: string;
  held: HeldSeat[];
  /** The ids of its games, by their number. */
  games: Record<number, string>;
  seen: number;
  /** It was taking seats for another game. */
  lobby?: boolean;
}

/** The game of a mistake that was kept from a position that the player set up. */
export const NO_GAME = "";

/** One of the player's mistakes. */
export interface Card {
  id: string;
  /** The id of the game that it is from, or `NO_GAME`. */
  game: string;
  puzzle: Puzzle;
  streak: number;
  /** Each answer puts it later. A card that is learnt has none, and is kept so that it stays so. */
  due?: number;
}

interface Schema extends DBSchema {
  games: {
    key: string;
    value: SavedGame;
    indexes: {
      at: number;
      open: [number, number];
      stale: number;
      unread: [number, number];
      rated: [string, number];
    };
  };
  records: { key: string; value: string };
  tables: { key: string; value: KnownTable };
  cards: { key: string; value: Card; indexes: { due: number; game: string } };
  /** By preset: the last report, and which games it covers. */
  reports: { key: string; value: { report: Report; about: string } };
}

export type Store = IDBPDatabase<Schema>;

/** A name in all sums that today's coach makes, as in dicecup/study/progress.py. */
const EDITION = "edition.2";

/** Return a game with its sums if today's coach made them, or else as one still to be read. */
export function repriced(game: SavedGame, hasRecord: boolean): SavedGame {
  if (!game.studied || game.sums?.[EDITION]) return game;
  const { sums, rated, unread, ...rest } = game;
  return { ...rest, studied: 0, unread: hasRecord ? 1 : undefined };
}

function create(store: Store): void {
  const games = store.createObjectStore("games", { keyPath: "id" });
  games.createIndex("at", "at");
  games.createIndex("open", ["open", "at"]);
  games.createIndex("stale", "stale");
  games.createIndex("unread", ["unread", "at"]);
  games.createIndex("rated", ["rules", "rated"]);
  const cards = store.createObjectStore("cards", { keyPath: "id" });
  cards.createIndex("due", "due");
  cards.createIndex("game", "game");
  store.createObjectStore("tables", { keyPath: "code" });
  store.createObjectStore("records");
  store.createObjectStore("reports");
}

let opening: Promise<Store> | undefined;

function open(): Promise<Store> {
  opening ??= openDB<Schema>("dicecup-history", 2, {
    async upgrade(store, from, _, all) {
      if (!from) return create(store);
      const recorded = new Set(await all.objectStore("records").getAllKeys());
      for (const game of await all.objectStore("games").getAll()) {
        all.objectStore("games").put(repriced(game, recorded.has(game.id)));
      }
      all.objectStore("reports").clear();
    },
    // A newer page in another tab must be able to upgrade.
    blocking: disconnect,
    terminated: disconnect,
  });
  return opening;
}

function disconnect(): void {
  opening?.then((store) => store.close()).catch(() => {});
  opening = undefined;
}

/** Run a task on the database. Throws an `ApiError` that says if storage is full or blocked. */
export async function readHistory<T>(task: (store: Store) => Promise<T>): Promise<T> {
  try {
    const used = open();
    return await used.then(task).catch(async (error) => {
      if (error instanceof ApiError) throw error;
      // Safari drops connections without a word while a page is in the background.
      if (opening === used) disconnect(); // unless another task has reconnected already
      return task(await open());
    });
  } catch (error) {
    if (error instanceof ApiError) throw error;
    const full = (error as Error | null)?.name === "QuotaExceededError";
    throw new ApiError(507, full ? "study.storage.full" : "study.storage.none");
  }
}

const revision = signal(0);

const STORES = ["games", "records", "tables", "cards", "reports"] as const;

type Stores = {
  [Key in (typeof STORES)[number]]: IDBPObjectStore<Schema, typeof STORES, Key, "readwrite">;
};

/** Run a task in one transaction, since another tab may be writing too. */
export const writeHistory = <T>(task: (stores: Stores) => Promise<T>) =>
  readHistory(async (store) => {
    const all = store.transaction(STORES, "readwrite");
    const stores = Object.fromEntries(STORES.map((name) => [name, all.objectStore(name)]));
    const undo = (error: unknown) => {
      if (!all.error) all.abort();
      throw error;
    };
    const [result] = await Promise.all([task(stores as Stores).catch(undo), all.done]);
    revision.value++;
    return result;
  });

/** Return what `read` finds, and read again after each write and each change of `inputs`. */
export const useHistory = <T>(read: (store: Store) => Promise<T>, inputs: unknown[] = []) =>
  useLoad(() => readHistory(read), [revision.value, ...inputs]);

/** Return the last `count` games of an index, last first. */
export async function latest(
  store: Store,
  index: "at" | "open" | "unread" | "rated",
  count: number,
  range?: IDBKeyRange,
): Promise<SavedGame[]> {
  const games: SavedGame[] = [];
  let cursor = await store.transaction("games").store.index(index).openCursor(range, "prev");
  while (cursor && games.push(cursor.value) < count) cursor = await cursor.continue();
  return games;
}

export const cardFor = (puzzle: Puzzle, game: Pick<SavedGame, "id" | "at">): Card => ({
  id: JSON.stringify(puzzle),
  game: game.id,
  puzzle,
  streak: 0,
  due: game.at,
});

export const deleteGame = (id: string) =>
  writeHistory(async ({ games, records, cards }) => {
    for (const card of await cards.index("game").getAllKeys(id)) await cards.delete(card);
    await games.delete(id);
    await records.delete(id);
  });
