// A guest's news that it has carried a table on, which offers the others a table to follow to.

import { signal } from "@preact/signals";
import { sleep } from "../api/requests";
import type { Brokers } from "./brokers";
import { type Invitation, toBytes, toText } from "./link";
import { decodeJson, encodeJson } from "./messages";
import { type SharedTable, sharedTable } from "./saved";
import { Box, deviceKeys, Envelope } from "./sealing";

/** Their topic. */
export const OFFERS = "carried-on";

const ANNOUNCE_WITHIN = 3000;

/** Someone who sat at this table has carried it on. */
export interface Offer {
  name: string;
  /** The new table's link. */
  path: string;
  /** How many finished rounds it has. */
  rounds: number;
  /** Its host has stopped listening for rivals. */
  settled?: boolean;
}

/** Hears whether a table has been carried on. Only a device that the host seated is believed. */
export class Offers {
  readonly latest = signal<Offer | undefined>(undefined);
  /** The path of an offer not to show: one that was declined, or this device's own. */
  readonly hidden = signal("");
  readonly heard: Offer[] = [];
  private readonly boxes = new Map<string, Box>();
  private readonly envelope: Envelope;

  constructor(
    private readonly code: string,
    private readonly invitation: Invitation,
  ) {
    this.envelope = new Envelope(invitation.secret);
  }

  /** The offer that the player has yet to follow or decline. */
  get open(): Offer | undefined {
    const offer = this.latest.value;
    return offer?.path === this.hidden.value ? undefined : offer;
  }

  receive(payload: Uint8Array): void {
    const opened = this.envelope.open(payload);
    if (!opened) return;
    const roster = sharedTable(this.code)?.roster;
    const name = roster?.find(({ device, name }) => name && device === opened.sender)?.name;
    if (!name) return;
    const box = this.boxes.get(opened.sender) ?? new Box(opened.sender, deviceKeys().secretKey);
    this.boxes.set(opened.sender, box);
    try {
      for (const text of decodeJson(opened.bytes)) {
        const { from, path, rounds, settled } = decodeJson(
          box.open("handOver", toBytes(text)) ?? encodeJson({}),
        );
        // Devices keep their keys, so this could be a replay from another table.
        if (from === this.invitation.key && /^\/t\/\w+\/[\w-]+$/.test(path)) {
          const offer = { name, path, rounds: Number(rounds), settled: !!settled };
          const known = (other: Offer) => other.path === path && other.settled === offer.settled;
          if (!this.heard.some(known)) this.heard.push(offer);
          this.latest.value = offer;
        }
      }
    } catch {} // it is garbage
  }
}

/** Tell each device of the roster where the table has gone. Any that misses it can still scan. */
export async function announce(
  brokers: Brokers,
  { invitation, roster = [] }: SharedTable,
  { path, rounds, settled }: Offer,
) {
  const { secretKey, publicKey } = deviceKeys();
  const offer = encodeJson({ from: invitation.key, path, rounds, settled });
  const devices = [...new Set(roster.map(({ device }) => device))];
  const boxes = devices.map((device) => toText(new Box(device, secretKey).seal("handOver", offer)));
  const sealed = new Envelope(invitation.secret).seal(publicKey, encodeJson(boxes));
  await Promise.race([brokers.retain(OFFERS, sealed).catch(() => {}), sleep(ANNOUNCE_WITHIN)]);
}
