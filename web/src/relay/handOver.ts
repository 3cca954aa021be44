// Carrying on from a guest's phone once the host's is lost, and how the others follow.

import { signal } from "@preact/signals";
import { postWithRetry, request, sleep } from "../api/requests";
import type { NewTable } from "../api/types";
import { transport } from "../app/transport";
import { moveGame, savedGame } from "../study/history";
import { SEAT_LOST } from "../table/connection";
import { savedSeats, saveSeats } from "../table/savedSeats";
import { accept } from "./accept";
import type { Guest } from "./guest";
import { invite } from "./invite";
import { pathOf } from "./link";
import type { ToGuest } from "./messages";
import { announce, type Offer } from "./offers";
import { type LastSeen, type Origin, saveShared, sharedTable } from "./saved";
import { deviceKeys } from "./sealing";

/** How long a guest who carries on listens for another who did so at the same moment. */
const RIVALS_WITHIN = 1500;

/** The code of a table that this device has just opened in place of a lost one. */
export const justCarriedOn = signal("");

/** The code of a table that this device has left for the one that carries it on. */
export const leftBehind = signal("");

/** Save the seats that a new host kept for this device, and return whether they are news. */
export function takeReserved(code: string, { held, origin }: NonNullable<ToGuest["reserved"]>) {
  if (savedSeats(code).length) return false;
  saveSeats(code, held);
  saveShared(code, { origin });
  leaveBehind(origin, code);
  return true;
}

/** Make the old table's game the new one's in My games, so that its rounds count once. */
function leaveBehind({ tables, rounds }: Origin, to: string): void {
  for (const { code, secret, game } of tables) {
    if (sharedTable(code)?.invitation.secret !== secret) continue;
    leftBehind.value = code;
    moveGame({ code, number: game }, to, rounds).catch(() => {});
  }
}

/** Accept an offer, and return the new table's code. Throws an `ApiError`. */
export function follow(old: string, { path }: Offer): string {
  const [, , code = "", invitation = ""] = path.split("/");
  const refused = accept(code, invitation);
  if (refused) throw refused;
  // That host may be lost too by now, and an offer from there can be checked only with a roster.
  if (!sharedTable(code)?.roster) saveShared(code, { roster: sharedTable(old)?.roster });
  return code;
}

/** Return the names of this device's seats at a shared table, in the order that they sat down. */
export function ownNames(code: string): string[] {
  const own = savedSeats(code).map(({ player }) => player);
  const seats = sharedTable(code)?.lastSeen?.seats ?? [];
  const held = seats.filter(({ id, left }) => !left && own.includes(id));
  return held.sort((a, b) => a.id - b.id).map(({ name }) => name);
}

/** Return the record that this device could carry on from, and how many rounds that has. */
export async function recordAt(code: string) {
  const { underWay, game = 0 } = sharedTable(code)?.lastSeen ?? {};
  const { record = null } = underWay ? await savedGame({ code, number: game }) : {};
  return { record, rounds: record?.match(/^\[\[round\]\]/gm)?.length ?? 0 };
}

/** Open a table on this device where the game goes on, and return its code and its seats' tokens. */
async function reopen(seen: LastSeen, record: string | null, owner: string, signal: AbortSignal) {
  const { rules, settings, seats, options } = seen;
  const opening = { body: { name: owner, rules, settings }, signal };
  const { code } = await request<NewTable>(transport, "/tables", opening);
  const carrying = { body: { seats, options, owner, record }, signal };
  const tokens = await request<object>(transport, `/tables/${code}/carry-on`, carrying);
  const byName = new Map<string | undefined, string>(Object.entries(tokens));
  if (seen.underWay && !record) {
    await postWithRetry(
      transport,
      `/tables/${code}/commands`,
      { type: "start" },
      byName.get(owner),
    );
  }
  return { code, tokens: byName };
}

/** Of two offers, one that is settled stands, and else the one with more rounds. */
const byMerit = (a: Offer, b: Offer) =>
  Number(!!b.settled) - Number(!!a.settled) || b.rounds - a.rounds || (a.path < b.path ? -1 : 1);

/** Host a lost table's game from this device, and return the code of the table where it goes on. */
export async function carryOn({ code: old, brokers, offers }: Guest, signal: AbortSignal) {
  const [shared, own] = [sharedTable(old), ownNames(old)];
  if (!shared?.lastSeen || !own[0]) throw SEAT_LOST;
  const { invitation, lastSeen, roster = [] } = shared;
  const { record, rounds } = await recordAt(old);
  const { code, tokens } = await reopen(lastSeen, record, own[0], signal);
  // A rival's offer closes the sheet and so aborts this, but not until the page is next drawn.
  if (signal.aborted || offers.open) throw signal.reason ?? new DOMException("", "AbortError");

  const path = pathOf(code, invite(code, own[0], invitation.broker));
  const offer: Offer = { name: own[0], path, rounds };
  const heardBefore = offers.heard.length;
  offers.hidden.value = path;
  await announce(brokers, shared, offer);
  await sleep(RIVALS_WITHIN);
  const [best = offer] = [offer, ...offers.heard.slice(heardBefore)].sort(byMerit);
  // A broker keeps only the last offer, which must be the one that stands.
  if (best.path === path || best.settled)
    await announce(brokers, shared, { ...best, settled: true });
  if (best.path !== path) return follow(old, best);

  const earlier = (lastSeen.game === 1 && shared.origin?.tables) || [];
  const tables = [{ code: old, secret: invitation.secret, game: lastSeen.game }, ...earlier];
  const { publicKey } = deviceKeys();
  const reserved = roster.flatMap(({ device, name }) => {
    const token = device !== publicKey && tokens.get(name);
    return token ? { device, token } : [];
  });
  saveShared(code, { origin: { tables, rounds }, roster, reserved });
  saveSeats(
    code,
    own.map((name) => ({ token: tokens.get(name) ?? "" })),
  );
  leaveBehind({ tables, rounds }, code);
  justCarriedOn.value = code;
  return code;
}
