// Saves every game that this device plays: its score from the views, its record from the table.

import { ApiError, randomId, request } from "../api/requests";
import { OUT_OF_REACH, type Transport } from "../api/transport";
import type { TableView } from "../api/types";
import { taskQueue } from "../queue";
import { address } from "../router";
import { askToPersist, myName } from "../storage";
import { type HeldSeat, savedSeats, savedTables, saveSeats } from "../table/savedSeats";
import { finishedRounds } from "../table/views";
import { toastError } from "../ui/toasts";
import { t } from "../words";
import { readHistory, type SavedGame, writeHistory } from "./store";

const ROUNDS_BETWEEN_RECORDS = 10; // and at a game's end, and on leaving its table
const LOOK_AGAIN = 3600_000;
const TABLES_AT_ONCE = 20;

/** The newest view's news, and the way to save it again if that failed. */
let latest: { transport: Transport; news: string; again?: () => void } | undefined;
let warned = false;

/** Update the history from a view. Call it with each view that this device shows. */
export function saveToHistory(
  transport: Transport,
  code: string,
  view: TableView,
  held: HeldSeat[],
): void {
  const [rounds, over] = [finishedRounds(view), view.phase === "over"];
  const scores = view.seats.map(({ name, points }) => [name, points]);
  const news = JSON.stringify([
    code,
    view.game,
    view.phase === "lobby",
    rounds,
    over,
    scores,
    held,
  ]);
  if (news === latest?.news && !latest.again) return;
  const attempt: typeof latest = { transport, news };
  latest = attempt;
  if (held.length) askToPersist();
  saveView(code, view, held, { present: true }).then(
    () => {
      warned = false;
      const due = over || transport.mayVanish || rounds % ROUNDS_BETWEEN_RECORDS === 0;
      if (due) syncRecords(transport).catch(ignoreFailure);
    },
    (error) => {
      attempt.again = () => saveToHistory(transport, code, view, held);
      if (!warned) toastError(error);
      warned = true;
    },
  );
}

/** Ignore a failed fetch. The game stays marked as stale, and a later visit fetches it. */
export const ignoreFailure = () => {};

const placeholderGame = (table: SavedGame["table"], me: string, at: number): SavedGame => ({
  id: randomId(),
  rules: "",
  at,
  players: [],
  me,
  rounds: 0,
  finished: false,
  table,
  stale: 1,
  studied: 0,
});

/** Return the name of this device's player: on a shared phone, whoever sat down first. */
function owner(view: TableView, held: HeldSeat[]): string | undefined {
  const own = view.seats.filter(({ id, left }) => !left && held.some((h) => h.player === id));
  return (own.sort((a, b) => a.id - b.id)[0] ?? view.seats[view.you?.seat ?? -1])?.name;
}

function scored(game: SavedGame, view: TableView, seated: boolean, at?: number): SavedGame {
  const players = view.seats.map(({ name, bot, points, rank, played }) => ({
    name,
    bot,
    points,
    rank,
    played,
  }));
  const [rounds, finished] = [finishedRounds(view), view.phase === "over"];
  const now = { rules: view.rules.name, players, rounds, finished };
  const moved = JSON.stringify({ ...game, ...now }) !== JSON.stringify(game);
  return {
    ...game,
    ...now,
    lives: !!view.rules.settings.lives,
    at: (moved && at) || game.at,
    open: seated && !finished ? 1 : undefined,
    stale: moved ? 1 : game.stale,
  };
}

/**
 * Store a view's game. `present` means that the player is at the table now. `since` is for a table
 * that the history has not seen before, whose earlier games are added with that time.
 */
const saveView = (
  code: string,
  view: TableView,
  inHand: HeldSeat[],
  { present, since }: { present?: boolean; since?: number },
) =>
  writeHistory(async ({ tables, games }) => {
    const known = await tables.get(code);
    // A tab that only watches, such as the big screen, must not erase the saved seats.
    const held = inHand.length ? inHand : (known?.held ?? []);
    const me = owner(view, held);
    if (!held.length) return;
    const ids = known?.games ?? {};
    const first = Math.min(since ? 1 : view.game, ...Object.keys(ids).map(Number));
    const at = since ?? (present || !known ? Date.now() : known.seen);
    for (let number = first; number <= view.game - Number(view.phase === "lobby"); number++) {
      const id = ids[number];
      const met = me ? placeholderGame({ code, number }, me, at) : undefined;
      const game = id ? await games.get(id) : met;
      if (!game?.table) continue;
      ids[number] = game.id;
      if (number === view.game) {
        await games.put(scored(game, view, !!me, present ? at : undefined));
      } else if (game.open || !id) {
        await games.put({ ...game, open: undefined, stale: 1 });
      }
    }
    await tables.put({ code, held, games: ids, seen: Date.now(), lobby: view.phase === "lobby" });
  });

const isGone = (error: unknown) => error instanceof ApiError && [404, 410].includes(error.status);

/** The table is on another phone, which is asked only while that table is on the screen. */
const isOutOfReach = (error: unknown) => error instanceof ApiError && error.code === OUT_OF_REACH;

/** Fetch a game's record. Return null if its table no longer has it, and nothing if out of reach. */
async function recordOf(transport: Transport, { table }: SavedGame) {
  if (!table) return null;
  const path = `/tables/${table.code}/record${table.number ? `?game=${table.number}` : ""}`;
  return request<string>(transport, path, { seconds: 30 }).catch((error) => {
    if (isGone(error)) return null;
    if (isOutOfReach(error)) return undefined;
    throw error;
  });
}

async function fetchRecords(transport: Transport): Promise<void> {
  for (const asked of await readHistory((store) => store.getAllFromIndex("games", "stale"))) {
    const record = asked.rules && !asked.rounds ? null : await recordOf(transport, asked);
    if (record === undefined) continue;
    await writeHistory(async ({ games, records }) => {
      const game = await games.get(asked.id);
      if (!game) return;
      if (record) await records.put(record, game.id);
      const behind = game.rounds !== asked.rounds || game.finished !== asked.finished;
      const unread = record ? 1 : game.unread;
      if (!record && !game.open && !game.rounds && !behind) await games.delete(game.id);
      else await games.put({ ...game, stale: behind ? 1 : undefined, unread });
    });
  }
}

const enqueue = taskQueue();

/** Fetch the records of all stale games, after any fetch that is under way. */
export const syncRecords = (transport: Transport) => enqueue(() => fetchRecords(transport));

/** Mark a closed table's games as no longer open. */
export const closeTable = (code: string, held: HeldSeat[] = [], lastSeen?: number) =>
  writeHistory(async ({ tables, games }) => {
    const ids = (await tables.get(code))?.games;
    if (!ids && !held.length) return;
    for (const id of Object.values(ids ?? {})) {
      const game = await games.get(id);
      if (game?.open) await games.put({ ...game, open: undefined, stale: 1 });
    }
    // A table's last record may outlive it, and then this name is the only clue to the seat.
    const me = myName.value || t("page.name.default");
    if (!ids && lastSeen) await games.put(placeholderGame({ code, number: 0 }, me, lastSeen));
    await tables.put({ code, held, games: ids ?? {}, seen: Date.now() });
  });

/** Let the other tables be looked at before this one is again. */
const postpone = (code: string) =>
  writeHistory(async ({ tables }) => {
    const known = await tables.get(code);
    if (known) await tables.put({ ...known, seen: Date.now() });
  });

async function refreshTable(transport: Transport, code: string, held: HeldSeat[], since?: number) {
  // Look as a spectator if possible: a token marks its seat present, which wakes bots and clocks.
  const token = held.find(({ player }) => player === undefined)?.token;
  const path = `/tables/${encodeURIComponent(code)}`;
  try {
    await saveView(code, await request(transport, path, { token }), held, { since });
  } catch (error) {
    if (isOutOfReach(error)) return postpone(code);
    if (!isGone(error) && (error as ApiError).status !== 401) throw error;
    await closeTable(code, held, since);
  }
}

/** Update the history with what happened at this device's tables while the page was closed. */
export async function catchUp(transport: Transport): Promise<void> {
  for (const { code, held, at } of savedTables()) {
    if (!(await readHistory((store) => store.getKey("tables", code))))
      await refreshTable(transport, code, held, at || 1);
  }
  const due = await readHistory(async (store) => {
    const open = await store.getAllFromIndex("games", "open");
    const found = await Promise.all(
      open.map(({ table }) => store.get("tables", table?.code ?? "")),
    );
    return found.flatMap((table) => (table && Date.now() - table.seen > LOOK_AGAIN ? table : []));
  });
  for (const { code, held } of due.sort((a, b) => a.seen - b.seen).slice(0, TABLES_AT_ONCE)) {
    await refreshTable(transport, code, held);
  }
  await syncRecords(transport);
}

/** Restore a table's tokens from the history. localStorage has only the last few tables'. */
export async function restoreSeats(code: string): Promise<void> {
  const followed = await readHistory((store) => store.get("tables", code));
  if (followed && !savedSeats(code).length) saveSeats(code, followed.held);
}

type Place = NonNullable<SavedGame["table"]>;

/** Return the stored record of a table's game, and whether the table had more of it. */
export const savedGame = ({ code, number }: Place) =>
  readHistory(async (store) => {
    const id = (await store.get("tables", code))?.games[number] ?? "";
    const [game, record] = await Promise.all([store.get("games", id), store.get("records", id)]);
    return { record, stale: !!game?.stale };
  });

/** Make an unfinished game the first of the table `to`, unless that has fewer of its `rounds`. */
export const moveGame = ({ code, number }: Place, to: string, rounds: number) =>
  writeHistory(async ({ tables, games }) => {
    const from = await tables.get(code);
    const id = from?.games[number] ?? "";
    const game = await games.get(id);
    if (!from || !game?.open || game.rounds > rounds || (await tables.get(to))) return;
    await games.put({ ...game, table: { code: to, number: 1 }, stale: 1 });
    // An id with no game counts as deleted, so the old table cannot add its rounds again.
    await tables.put({ ...from, games: { ...from.games, [number]: randomId() } });
    await tables.put({ code: to, held: savedSeats(to), games: { 1: id }, seen: Date.now() });
  });

function onLeaving(): void {
  latest?.again?.();
  if (latest) syncRecords(latest.transport).catch(ignoreFailure);
}

address.subscribe(onLeaving);
document.addEventListener("visibilitychange", onLeaving);
