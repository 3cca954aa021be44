// Carrying on from a guest's phone once the host's is lost, and how the others follow.

import { signal } from "@preact/signals";
import { request, sleep } from "../api/requests";
import type { NewTable } from "../api/types";
import { transport } from "../app/transport";
import { moveGame, savedGame } from "../study/history";
import { SEAT_LOST } from "../table/connection";
import { savedSeats, saveSeats } from "../table/savedSeats";
import type { Brokers } from "./brokers";
import { invite } from "./invite";
import { pathOf, toBytes, toText } from "./link";
import { decodeJson, encodeJson, type ToGuest } from "./messages";
import { type LastSeen, type Origin, type SharedTable, saveShared, sharedTable } from "./saved";
import { Box, deviceKeys, Envelope } from "./sealing";

/** The topic on which a guest says that it has carried on. */
export const OFFERS = "carried-on";

const ANNOUNCE_WITHIN = 3000;

/** The code of a table that this device has just opened in place of a lost one. */
export const justCarriedOn = signal("");

/** The code of a table that this device has left for the one that carries it on. */
export const leftBehind = signal("");

/** Someone who sat at this table has carried it on. */
export interface Offer {
  name: string;
  /** The new table's link. */
  path: string;
  /** How many finished rounds it has. */
  rounds: number;
}

/** Hears whether a table has been carried on. Only a device that the host seated is believed. */
export class Offers {
  readonly latest = signal<Offer | undefined>(undefined);
  private readonly boxes = new Map<string, Box>();

  constructor(private readonly code: string) {}

  receive(payload: Uint8Array): void {
    const { invitation, roster = [] } = sharedTable(this.code) ?? {};
    const opened = invitation && new Envelope(invitation.secret).open(payload);
    const { name } = roster.find(({ device, name }) => name && device === opened?.sender) ?? {};
    if (!opened || !name) return;
    const box = this.boxes.get(opened.sender) ?? new Box(opened.sender, deviceKeys().secretKey);
    this.boxes.set(opened.sender, box);
    try {
      for (const text of decodeJson(opened.bytes)) {
        const { from, path, rounds } = decodeJson(
          box.open("handOver", toBytes(text)) ?? encodeJson({}),
        );
        // Devices keep their keys, so this could be a replay from another table.
        if (from === invitation.key && /^\/t\/\w+\/[\w-]+$/.test(path)) {
          this.latest.value = { name, path, rounds: Number(rounds) };
        }
      }
    } catch {} // it is garbage
  }
}

/** Save the seats that a new host kept for this device, and return whether they are news. */
export function takeReserved(code: string, { held, origin }: NonNullable<ToGuest["reserved"]>) {
  if (savedSeats(code).length) return false;
  saveSeats(code, held);
  leaveBehind(origin, code);
  return true;
}

/** Make the old table's game the new one's in My games, so that its rounds count once. */
function leaveBehind(origin: Origin, code: string): void {
  if (sharedTable(origin.code)?.invitation.secret !== origin.secret) return;
  leftBehind.value = origin.code;
  moveGame({ code: origin.code, number: origin.game }, code, origin.rounds).catch(() => {});
}

/** Return the names of this device's seats at a shared table, in the order of its tokens. */
export function ownNames(code: string): string[] {
  const seats = sharedTable(code)?.lastSeen?.seats.filter((seat) => !seat.left) ?? [];
  return savedSeats(code).flatMap(
    ({ player }) => seats.find(({ id }) => id === player)?.name ?? [],
  );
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
  return { code, tokens: new Map<string | undefined, string>(Object.entries(tokens)) };
}

/** Tell each device of the roster where the table has gone. Any that misses it can still scan. */
async function announce(
  brokers: Brokers,
  { invitation, roster = [] }: SharedTable,
  news: Omit<Offer, "name">,
) {
  const { secretKey, publicKey } = deviceKeys();
  const offer = encodeJson({ from: invitation.key, ...news });
  const devices = [...new Set(roster.map(({ device }) => device))];
  const boxes = devices.map((device) => toText(new Box(device, secretKey).seal("handOver", offer)));
  const sealed = new Envelope(invitation.secret).seal(publicKey, encodeJson(boxes));
  await Promise.race([brokers.retain(OFFERS, sealed).catch(() => {}), sleep(ANNOUNCE_WITHIN)]);
}

/** Host a lost table's game from this device, and return the new table's code. */
export async function carryOn(old: string, brokers: Brokers, signal: AbortSignal): Promise<string> {
  const [shared, own] = [sharedTable(old), ownNames(old)];
  if (!shared?.lastSeen || !own[0]) throw SEAT_LOST;
  const { invitation, lastSeen, roster = [] } = shared;
  const { record, rounds } = await recordAt(old);
  const { code, tokens } = await reopen(lastSeen, record, own[0], signal);
  if (signal.aborted) throw signal.reason;

  const seatOf = (name?: string) => [tokens.get(name) ?? []].flat().map((token) => ({ token }));
  const reserved = roster
    .filter(({ name = "" }) => !own.includes(name))
    .flatMap(({ device, name }) => seatOf(name).map((seat) => ({ ...seat, device })));
  const origin = { code: old, secret: invitation.secret, game: lastSeen.game, rounds };
  const path = pathOf(code, invite(code, own[0], invitation.broker));
  saveShared(code, { origin, reserved });
  saveSeats(code, own.flatMap(seatOf));
  leaveBehind(origin, code);
  justCarriedOn.value = code;
  await announce(brokers, shared, { path, rounds });
  return code;
}
