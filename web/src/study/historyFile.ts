// The whole history as one file. It holds no seat's token, so it is safe to pass on.

import { ApiError } from "../api/requests";
import { PRESETS } from "../rules/setup";
import { askToPersist, readLocal, writeLocal } from "../storage";
import { addDone, done } from "./done";
import { PLACES, type Place } from "./sets";
import { type Card, NO_GAME, readHistory, repriced, type SavedGame, writeHistory } from "./store";

const FORMAT = "dicecup-history";
const VERSION = 1;
export const HISTORY_KB = 200_000;

type FiledGame = Omit<SavedGame, "table" | "open" | "stale" | "unread" | "rated"> & {
  record?: string;
};

interface HistoryFile {
  games: FiledGame[];
  cards: Card[];
  learnt: Card[];
  /** By their keys in localStorage. */
  places: Record<string, Place | undefined>;
  done: string[];
}

export const exportHistory = () =>
  readHistory(async (store) => {
    const all = store.transaction(["games", "records", "cards"]);
    const saved = (await all.objectStore("games").getAll()).filter(({ rules }) => rules);
    const games = await Promise.all(
      saved.map(async ({ table, open, stale, unread, rated, ...game }) => ({
        ...game,
        record: await all.objectStore("records").get(game.id),
      })),
    );
    const every = await all.objectStore("cards").getAll();
    const learnt = every.filter(({ due }) => due === undefined);
    const cards = every.filter(({ due }) => due !== undefined);
    const places = Object.fromEntries(
      PLACES.map((key) => [key, readLocal<Place | undefined>(key, undefined)]),
    );
    const file: HistoryFile = { games, cards, learnt, places, done: done.value };
    return JSON.stringify({ format: FORMAT, version: VERSION, ...file });
  });

const isText = (value: unknown) => typeof value === "string";
const isAmount = (value: unknown, most = 1e9) =>
  typeof value === "number" && value >= 0 && value < most;
const isTime = (value: unknown) => isAmount(value, 1e15);

const isGame = (game?: FiledGame) =>
  PRESETS.includes(game?.rules ?? "") &&
  game &&
  [game.id, game.me, game.record ?? ""].every(isText) &&
  [game.rounds, game.studied, ...Object.values(game.sums ?? {})].every((n) => isAmount(n)) &&
  isTime(game.at) &&
  Array.isArray(game.players) &&
  game.players.every((p) => isText(p?.name) && isAmount(p.points) && isAmount(p.rank));

const isCard = (card?: Card) =>
  card?.puzzle &&
  isText(card.id) &&
  isText(card.game) &&
  isAmount(card.streak) &&
  isTime(card.due ?? 0);

const isPlace = (place?: Place) =>
  Array.isArray(place?.marks) &&
  place.marks.every((mark) => typeof mark === "boolean") &&
  (isText(place.day) || isAmount(place.number));

const importError = (code: string, params = {}) => new ApiError(422, code, params);

function parse(text: string): HistoryFile {
  let file: ({ format?: unknown; version?: unknown } & Partial<HistoryFile>) | null;
  try {
    file = JSON.parse(text.trim());
  } catch {
    throw importError(text.includes(FORMAT) ? "study.import.cut" : "study.import.other");
  }
  if (file?.format !== FORMAT) throw importError("study.import.other");
  if (file.version !== VERSION) throw importError("study.import.newer");
  const [{ games, cards }, learnt, places] = [file, file.learnt ?? [], file.places ?? {}];
  const areCards = (list?: Card[]): list is Card[] => Array.isArray(list) && list.every(isCard);
  const done = file.done ?? [];
  const whole =
    Array.isArray(games) &&
    areCards(cards) &&
    areCards(learnt) &&
    Array.isArray(done) &&
    done.every(isText);
  if (!whole || !Object.values(places).every(isPlace)) throw importError("study.import.cut");
  const damaged = games.findIndex((game) => !isGame(game));
  if (damaged >= 0) throw importError("study.import.damaged", { number: damaged + 1 });
  return { games, cards, learnt, places, done };
}

/** Return whether `a` is further on than `b`, going by the first of their measures that differs. */
function isAhead<T>(a: T, b: T | undefined, measures: (it: T) => (number | string)[]): boolean {
  if (b === undefined) return true;
  const [first, second] = [measures(a), measures(b)];
  const differs = first.findIndex((measure, i) => measure !== second[i]);
  return (first[differs] ?? 0) > (second[differs] ?? 0);
}

const ofGame = ({ rounds, finished, at, record = "" }: FiledGame) => [
  rounds,
  +finished,
  at,
  record.length,
];
const ofCard = ({ due = Infinity, streak }: Card) => [due, streak];
const ofPlace = ({ day, number = 0, marks }: Place) => [day ?? number, marks.length];

function merged(filed: FiledGame, own: SavedGame | undefined, hasRecord: boolean): SavedGame {
  const { id, rules, at, players, me, rounds, studied, sums } = filed;
  const game: SavedGame = {
    ...own,
    ...{ id, rules, at, players, me, rounds, finished: !!filed.finished, studied, sums },
    lives: !!filed.lives,
    open: filed.finished ? undefined : own?.open,
    rated: sums?.calls ? at : undefined,
    unread: hasRecord && studied < rounds ? 1 : undefined,
  };
  return repriced(game, hasRecord);
}

/**
 * Import the whole file or none of it. Of each game, card and set of puzzles, whichever copy is
 * further on is kept. Return how many games changed, and whether any drills did.
 */
export async function importHistory(text: string): Promise<{ games: number; drills: boolean }> {
  const file = parse(text);
  askToPersist();
  const changed = await writeHistory(async ({ games, records, cards }) => {
    const count = { games: 0, drills: false };
    const takeGame = async (filed: FiledGame) => {
      const [own, record] = await Promise.all([games.get(filed.id), records.get(filed.id)]);
      if (!isAhead(filed, own && { ...own, record }, ofGame)) return;
      count.games++;
      await games.put(merged(filed, own, !!(filed.record || record)));
      if (filed.record) await records.put(filed.record, filed.id);
    };
    const takeCard = async (card: Card) => {
      const [own, game] = await Promise.all([cards.get(card.id), games.getKey(card.game)]);
      if (!(game || card.game === NO_GAME) || !isAhead(card, own, ofCard)) return;
      count.drills = true;
      await cards.put(card);
    };
    await Promise.all(file.games.map(takeGame));
    await Promise.all([...file.cards, ...file.learnt].map(takeCard));
    return count;
  });
  for (const key of PLACES) {
    const place = file.places[key];
    if (!place || !isAhead(place, readLocal<Place | undefined>(key, undefined), ofPlace)) continue;
    writeLocal(key, place);
    changed.drills = true;
  }
  if (addDone(file.done)) changed.drills = true;
  return changed;
}
