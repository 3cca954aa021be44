// What reaches a host: only a sealed, well-formed, new message, from a guest within its allowance.

import QuickLRU from "quick-lru";
import { randomId } from "../api/requests";
import type { ApiResponse } from "../api/transport";
import { decodeToHost, MAX_MESSAGE_BYTES, type Numbered, type ToHost } from "./messages";
import { Box, Envelope } from "./sealing";

// Each second.
const MESSAGES_AND_REQUESTS = 60;
const NEW_DEVICES = 15; // each costs a key exchange

const KEPT = 128;

/** A request that its guest still waits for. */
export interface Entry {
  request: Numbered;
  /** It is a long poll that is being held. */
  poll?: { after: number; until: number };
  response?: ApiResponse;
  sentAt?: number;
}

/** One page of one guest. */
export interface Connection {
  readonly device: string;
  readonly tab: string;
  readonly box: Box;
  /** Random, so that once a connection is forgotten, none of its messages can be replayed. */
  readonly session: string;
  seq: number;
  acknowledged: number;
  /** When it last sent its session, or 0 if it never has. */
  heardAt: number;
  /** The broker that its last message came through, and the one that it asks to be answered by. */
  broker?: string;
  via?: string;
  roster?: string;
  /** The token that it follows the table with. */
  token?: string;
  requests: Map<number, Entry>;
}

export class Gate {
  private readonly envelope: Envelope;
  private readonly boxes = new QuickLRU<string, Box>({ maxSize: KEPT });
  private readonly byPage = new QuickLRU<string, Connection>({ maxSize: KEPT });
  private readonly spent = new Map<string, number>();

  constructor(
    secret: string,
    private readonly secretKey: string,
    private readonly isSeated: (device: string) => boolean,
  ) {
    this.envelope = new Envelope(secret);
  }

  get connections(): Connection[] {
    return [...this.byPage.values()];
  }

  /** Call this once a second. */
  renewAllowances(): void {
    this.spent.clear();
  }

  /** Return what a device's limits are counted under. Keys cost nothing, so strangers share one. */
  accountOf(device: string): string {
    return this.isSeated(device) ? device : "strangers";
  }

  /** Count a message or a request, and return whether the device's allowance covers it. */
  charge(device: string): boolean {
    return this.spend(this.accountOf(device), MESSAGES_AND_REQUESTS);
  }

  /** Return a message and the connection that it belongs to, unless it is to be ignored. */
  admit(payload: Uint8Array): [Connection, ToHost] | undefined {
    const opened = payload.length <= MAX_MESSAGE_BYTES ? this.envelope.open(payload) : undefined;
    const box = opened && this.boxFor(opened.sender);
    const bytes = opened && box?.open("toHost", opened.bytes);
    const message = bytes && decodeToHost(bytes);
    if (!opened || !box || !message) return undefined;
    const [device, { tab, seq, via }] = [opened.sender, message];
    const known = this.byPage.get(device + tab);
    // Before the charge, or replaying a guest's messages would use up that guest's allowance.
    if (seq <= (known?.seq ?? 0) || !this.charge(device)) return undefined;
    const fresh = { device, tab, box, acknowledged: 0, heardAt: 0, requests: new Map() };
    const connection = Object.assign(known ?? { ...fresh, session: randomId() }, { seq, via });
    this.byPage.set(device + tab, connection);
    return [connection, message];
  }

  private boxFor(device: string): Box | undefined {
    const known = this.boxes.get(device);
    if (known || !(this.isSeated(device) || this.spend("new", NEW_DEVICES))) return known;
    const box = new Box(device, this.secretKey);
    this.boxes.set(device, box);
    return box;
  }

  private spend(allowance: string, limit: number): boolean {
    const spent = (this.spent.get(allowance) ?? 0) + 1;
    this.spent.set(allowance, spent);
    return spent <= limit;
  }
}
