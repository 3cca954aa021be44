// A guest's end of the relay: it repeats each request until the host's phone has answered it.

import { effect, signal } from "@preact/signals";
import { clearInterval, setInterval } from "worker-timers"; // a hidden tab's own timers are slowed
import { randomId } from "../api/requests";
import { type ApiRequest, type ApiResponse, OUT_OF_REACH, refusal } from "../api/transport";
import type { TableView } from "../api/types";
import { gameOf } from "../rules/setup";
import { inPlay } from "../table/views";
import { Brokers } from "./brokers";
import { takeReserved } from "./handOver";
import type { Invitation } from "./link";
import {
  decodeToGuest,
  encodeJson,
  isView,
  MAX_MESSAGE_BYTES,
  MAX_REQUESTS,
  type Numbered,
  PROTOCOL,
  type ToGuest,
  type ToHost,
} from "./messages";
import { OFFERS, Offers } from "./offers";
import { saveShared, sharedTable } from "./saved";
import { Box, deviceKeys, Envelope } from "./sealing";

// In seconds.
const HEARTBEAT = 3;
const AWAY_AFTER = 6;

/** Leaves room in a message for its header and its envelope. */
const MAX_REQUEST_BYTES = MAX_MESSAGE_BYTES - 1000;

type HostState = "connecting" | "here" | "away" | "older" | "newer";

interface Pending {
  request: Numbered;
  bytes: number;
  settle(response: ApiResponse): void;
  fail(): void;
}

const numberOf = (protocol: string) => Number(protocol.split("/")[1]);
const isLongPoll = ({ request }: Pending) => request.path.startsWith("?");

export class Guest {
  readonly host = signal<HostState>("connecting");
  /** This device has just been given the seats that were kept for it. */
  readonly inherited = signal(false);
  readonly brokers: Brokers;
  readonly offers: Offers;
  readonly device = deviceKeys();
  private readonly tab = randomId();
  private readonly box: Box;
  private readonly envelope: Envelope;
  private readonly pending = new Map<number, Pending>();
  /** Answers that never change, so that Help opens while the host is away. */
  private readonly rulebooks = new Map<string, Promise<ApiResponse>>();
  private readonly stop: () => void;
  private known: Pick<ToHost, "session" | "roster" | "via"> = {};
  private requests = 0;
  private sent = 0;
  private acknowledged = 0;
  private version = 0;
  private silentSeconds = 0;

  constructor(
    readonly code: string,
    readonly invitation: Invitation,
  ) {
    this.box = new Box(invitation.key, this.device.secretKey);
    this.envelope = new Envelope(invitation.secret);
    this.offers = new Offers(code, invitation);
    this.brokers = new Brokers(invitation, {
      [this.tab]: (payload, broker) => this.receive(payload, broker),
      [OFFERS]: (payload) => this.offers.receive(payload),
    });
    const timer = setInterval(() => this.tick(), 1000);
    const stopGreeting = effect(() => {
      if (this.brokers.connected.value.length) this.transmit();
    });
    this.stop = () => {
      clearInterval(timer);
      stopGreeting();
    };
  }

  close(): void {
    this.stop();
    this.brokers.close();
    for (const { settle } of this.pending.values()) settle(refusal(OUT_OF_REACH));
  }

  /** Send a request below the table's path. A POST waits for as long as the host is away. */
  send(request: ApiRequest, seconds: number, signal?: AbortSignal): Promise<ApiResponse> {
    const [n, bytes] = [++this.requests, encodeJson(request).length];
    if (bytes > MAX_REQUEST_BYTES) return Promise.resolve(refusal("relay.too_long"));
    // A view is asked for again after a failure. For a hint or a record, the player is told.
    const asksOnce = request.body === undefined && request.path.startsWith("/");
    if (asksOnce && this.host.peek() === "away") return Promise.resolve(refusal(OUT_OF_REACH));
    let fail = () => {};
    const response = new Promise<ApiResponse>((settle, reject) => {
      fail = () => (asksOnce ? settle(refusal(OUT_OF_REACH)) : reject(new Error("no response")));
      this.pending.set(n, { request: { ...request, n }, bytes, settle, fail });
    });
    const timer = request.body === undefined ? setTimeout(fail, seconds * 1000) : undefined;
    signal?.addEventListener("abort", fail);
    this.transmit();
    return response.finally(() => {
      this.pending.delete(n);
      clearTimeout(timer);
      signal?.removeEventListener("abort", fail);
    });
  }

  /** Return the host's answer to "/rules", which is asked for only once. */
  rules(body: unknown): Promise<ApiResponse> {
    const key = JSON.stringify(body);
    const answer = this.rulebooks.get(key) ?? this.send({ path: "/rules", body }, 0);
    this.rulebooks.set(key, answer);
    answer.then(({ status }) => status === 200 || this.rulebooks.delete(key));
    return answer;
  }

  private tick(): void {
    if (++this.silentSeconds === AWAY_AFTER) {
      this.host.value = "away";
      for (const pending of this.pending.values()) if (isLongPoll(pending)) pending.fail();
    }
    const answered = this.acknowledged === this.sent;
    if (!answered) this.known.via = undefined;
    const idle = answered && [...this.pending.values()].every(isLongPoll);
    if (!idle || this.silentSeconds >= HEARTBEAT) this.transmit();
  }

  private transmit(): void {
    let room = MAX_REQUEST_BYTES;
    const requests = [...this.pending.values()]
      .slice(0, MAX_REQUESTS)
      .filter(({ bytes }) => {
        room -= bytes;
        return room >= 0;
      })
      .map(({ request }) => request);
    const header = { protocol: PROTOCOL, tab: this.tab, seq: ++this.sent };
    const message: ToHost = { ...header, ...this.known, requests };
    const boxed = this.box.seal("toHost", encodeJson(message));
    this.brokers.publish("host", this.envelope.seal(this.device.publicKey, boxed), this.known.via);
  }

  private receive(payload: Uint8Array, broker: string): void {
    const bytes = this.box.open("toGuest", payload);
    const message = bytes && decodeToGuest(bytes);
    if (message?.tab !== this.tab) return;
    // Only an answer to a message that had none yet shows that the host is there now.
    if (message.seq > this.acknowledged) this.onHeard(message, broker);
    const { n = 0, status = 0, body } = message.reply ?? {};
    const pending = this.pending.get(n);
    if (!pending) return;
    this.pending.delete(n);
    if (isView(body)) this.onView(body);
    pending.settle({ status, body });
  }

  private onHeard({ protocol, seq, session, roster, reserved }: ToGuest, broker: string): void {
    [this.acknowledged, this.silentSeconds, this.known.via] = [seq, 0, broker];
    if (protocol !== PROTOCOL) {
      this.host.value = numberOf(protocol) < numberOf(PROTOCOL) ? "older" : "newer";
      return;
    }
    this.host.value = "here";
    if (roster) {
      this.known.roster = roster.id;
      saveShared(this.code, { roster: roster.entries });
    }
    if (reserved && takeReserved(this.code, reserved)) this.inherited.value = true;
    if (session === this.known.session) return;
    this.known.session = session;
    this.transmit();
  }

  /** Keep what this device would need if the host never answered again. */
  private onView(view: TableView): void {
    if (view.version <= this.version) return;
    this.version = view.version;
    const seats = view.seats.map(({ id, name, bot, sitting_out, resigned, left }) => {
      return { id, name, bot, sitting_out, resigned, left };
    });
    const { game, options } = view;
    const rules = gameOf(view.rules);
    const lastSeen = { ...rules, game, underWay: inPlay(view), options, seats };
    // Most views bring only a call, which changes none of this.
    if (JSON.stringify(lastSeen) !== JSON.stringify(sharedTable(this.code)?.lastSeen)) {
      saveShared(this.code, { lastSeen });
    }
    this.rules(rules);
  }
}

/** Connect to a table just for the record of one of its games. */
export async function fetchRecord(code: string, invitation: Invitation, query: string) {
  const guest = new Guest(code, invitation);
  return guest.send({ path: `/record${query}` }, AWAY_AFTER).finally(() => guest.close());
}
