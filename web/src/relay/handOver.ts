// Carrying on from a guest's phone once the host's is lost, and how the others follow.

import { signal } from "@preact/signals";
import { ApiError, request, sleep } from "../api/requests";
import type { NewTable } from "../api/types";
import { transport } from "../app/transport";
import { moveGame, savedGame } from "../study/history";
import { savedSeats, saveSeats } from "../table/savedSeats";
import type { Brokers } from "./brokers";
import { invite } from "./invite";
import { pathOf, toBytes, toText } from "./link";
import { decodeJson, encodeJson, type ToGuest } from "./messages";
import { type Origin, saveShared, sharedTable } from "./saved";
import { Box, deviceKeys, Envelope } from "./sealing";

/** The topic on which a guest says that it has carried on. */
export const OFFERS = "carried-on";

const ANNOUNCE_WITHIN = 3000;

/** Someone who sat at this table has carried it on. */
export interface Offer {
  name: string;
  /** The new table's link. */
  path: string;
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
        const { from, path } = decodeJson(box.open("handOver", toBytes(text)) ?? encodeJson({}));
        // Devices keep their keys, so this could be a replay from another table.
        if (from === invitation.key && /^\/t\/\w+\/[\w-]+$/.test(path)) {
          this.latest.value = { name, path };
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
  moveGame({ code: origin.code, number: origin.game }, code).catch(() => {});
}

/** Return the name under which this device sat first at a shared table, if it can carry that on. */
export function ownName(code: string): string | undefined {
  const own = savedSeats(code).map(({ player }) => player);
  const { seats = [] } = sharedTable(code)?.lastSeen ?? {};
  return seats.find(({ id, left }) => !left && own.includes(id))?.name;
}

/** Open a table on this device that goes on where a lost one stood, and return its path. */
export async function carryOn(old: string, brokers: Brokers, offers: Offers): Promise<string> {
  const [{ invitation, lastSeen, roster = [] } = {}, owner] = [
    sharedTable(old) ?? undefined,
    ownName(old),
  ];
  if (!invitation || !lastSeen || !owner) throw new ApiError(401, "page.seat_lost");
  const { rules, settings, seats, options, game, underWay } = lastSeen;
  const offered = offers.latest.value;
  const opening = { body: { name: owner, rules, settings } };
  const { code } = await request<NewTable>(transport, "/tables", opening);
  const { record = null } = underWay ? await savedGame({ code: old, number: game }) : {};
  const body = { seats, options, owner, record };
  const tokens = await request<Record<string, string>>(transport, `/tables/${code}/carry-on`, {
    body,
  });
  // Fetching the games takes a while, and someone else may have been quicker.
  if (offers.latest.value && offers.latest.value.path !== offered?.path) {
    return offers.latest.value.path;
  }

  const device = deviceKeys();
  const own = savedSeats(old).map(({ player }) => seats.find(({ id }) => id === player)?.name);
  const held = (name = "") =>
    Object.keys(tokens).includes(name) ? [{ token: `${tokens[name]}` }] : [];
  const others = roster.filter(({ name }) => !own.includes(name));
  const reserved = others.flatMap(({ device, name }) => held(name).map((s) => ({ ...s, device })));
  const origin = { code: old, secret: invitation.secret, game };
  const path = pathOf(code, invite(code, owner, invitation.broker));
  saveShared(code, { origin, reserved });
  saveSeats(code, own.flatMap(held));
  leaveBehind(origin, code);

  const offer = encodeJson({ from: invitation.key, path });
  const boxes = [...new Set(roster.map((entry) => entry.device))].map((key) =>
    toText(new Box(key, device.secretKey).seal("handOver", offer)),
  );
  const sealed = new Envelope(invitation.secret).seal(device.publicKey, encodeJson(boxes));
  // If no broker takes it, the others can still scan the new table's code.
  await Promise.race([brokers.retain(OFFERS, sealed).catch(() => {}), sleep(ANNOUNCE_WITHIN)]);
  return `/t/${code}`;
}
