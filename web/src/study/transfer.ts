// The whole history as one file. It holds no seat's token, so it is safe to pass on.

import { ApiError } from "../api/requests";
import { PRESETS } from "../rules/setup";
import { type Card, readHistory, repriced, type SavedGame, writeHistory } from "./store";

const FORMAT = "dicecup-history";
const VERSION = 1;
export const HISTORY_KB = 200_000;

type FiledGame = Omit<SavedGame, "table" | "open" | "stale" | "unread" | "rated"> & {
  record?: string;
};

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
    const cards = await all.objectStore("cards").getAll();
    return JSON.stringify({ format: FORMAT, version: VERSION, games, cards });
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
  card?.puzzle && isText(card.id) && isText(card.game) && isAmount(card.streak) && isTime(card.due);

const importError = (code: string, params = {}) => new ApiError(422, code, params);

function parse(text: string): { games: FiledGame[]; cards: Card[] } {
  let file: { format?: unknown; version?: unknown; games?: unknown; cards?: unknown } | null;
  try {
    file = JSON.parse(text);
  } catch {
    throw importError(text.includes(FORMAT) ? "study.import.cut" : "study.import.other");
  }
  if (file?.format !== FORMAT) throw importError("study.import.other");
  if (file.version !== VERSION) throw importError("study.import.newer");
  const { games, cards } = file;
  if (!Array.isArray(games) || !Array.isArray(cards) || !cards.every(isCard)) {
    throw importError("study.import.cut");
  }
  const damaged = games.findIndex((game) => !isGame(game));
  if (damaged >= 0) throw importError("study.import.damaged", { number: damaged + 1 });
  return { games, cards };
}

/** Import the whole file or none of it, and return how many games were new or had more rounds. */
export async function importHistory(text: string): Promise<number> {
  const file = parse(text);
  return writeHistory(async ({ games, records, cards }) => {
    const own = new Map((await games.getAll()).map((game) => [game.id, game]));
    const news = file.games.filter(({ id, rounds }) => rounds > (own.get(id)?.rounds ?? -1));
    const known = new Set(await cards.getAllKeys());
    const taken = new Set(news.map(({ id }) => id));
    await Promise.all([
      ...news.flatMap(({ id, rules, at, players, me, rounds, finished, studied, sums, record }) => [
        games.put(
          repriced(
            {
              ...own.get(id),
              ...{ id, rules, at, players, me, rounds, finished: !!finished, studied, sums },
              rated: sums?.calls ? at : undefined,
              unread: record && studied < rounds ? 1 : undefined,
            },
            !!record,
          ),
        ),
        record && records.put(record, id),
      ]),
      ...file.cards
        .filter(({ id, game }) => taken.has(game) && !known.has(id))
        .map((card) => cards.put(card)),
    ]);
    return news.length;
  });
}
