// The host's end of the relay: it answers each guest's requests once, from the table in the worker.

import { clearInterval, setInterval } from "worker-timers"; // a hidden tab's own timers are slowed
import { type ApiResponse, refusal } from "../api/transport";
import type { TableView } from "../api/types";
import { askWorker } from "../app/device";
import { transport } from "../app/transport";
import { address } from "../router";
import { savedSeats } from "../table/savedSeats";
import { Brokers } from "./brokers";
import { type Connection, type Entry, Gate } from "./gate";
import { OFFERS, Offers } from "./handOver";
import type { Invitation } from "./link";
import { encodeToGuest, isView, type Numbered, PROTOCOL, type ToHost } from "./messages";
import { Roster } from "./roster";
import { sharedTable } from "./saved";
import { deviceKeys } from "./sealing";
import { ServedTable } from "./served";

// In milliseconds.
const HOLD_POLL = 20_000;
const RESEND_AFTER = 700;
/** A guest is heard every three seconds, so a longer silence from all of them is an outage. */
const OUTAGE_AFTER = 5000;
const GONE_AFTER = 15_000;

const BELOW_TABLE = /^(\/[a-z]+)?(\?\w+=[\w-]*)?$/;
const LONG_POLL = /^\?after=(-?\d+)$/;

export class Host {
  readonly brokers: Brokers;
  readonly offers: Offers;
  private readonly device = deviceKeys().publicKey;
  private readonly gate: Gate;
  private readonly table: ServedTable;
  private readonly timer = setInterval(() => this.tick(), 1000);
  private readonly roster: Roster;
  /** The record that was last asked for. Every guest wants it after every round. */
  private record: { key: string; response: Promise<ApiResponse> } | undefined;
  private awakeAt = Date.now();
  private reachableSince: number | undefined;

  constructor(
    readonly code: string,
    invitation: Invitation,
    secretKey: string,
  ) {
    this.roster = new Roster(code);
    this.gate = new Gate(invitation.secret, secretKey, (device) => this.roster.seats(device));
    this.offers = new Offers(code);
    this.brokers = new Brokers(invitation, {
      host: (payload) => this.receive(payload),
      [OFFERS]: (payload) => this.offers.receive(payload),
    });
    this.table = new ServedTable(transport, code, {
      tokens: () => this.connectedTokens(),
      reachableFor: () => this.reachableFor(),
      onViews: (view) => this.onViews(view),
    });
  }

  close(): void {
    clearInterval(this.timer);
    this.brokers.close();
    this.table.close();
  }

  private tick(): void {
    const wasReachable = this.reachableSince !== undefined;
    const reachable = this.reachableFor() > 0;
    this.gate.renewAllowances();
    this.answerPolls();
    if (reachable && !wasReachable && this.connectedTokens().length) this.table.refresh();
    else this.table.check();
  }

  /** Return the guests that are still heard. Time that this phone slept through does not count. */
  private guests(): Connection[] {
    const [now, all] = [Date.now(), this.gate.connections];
    const gap = now - this.awakeAt;
    if (gap > OUTAGE_AFTER || gap < 0) {
      this.reachableSince = undefined;
      for (const guest of all) if (guest.heardAt) guest.heardAt += gap;
    }
    this.awakeAt = now;
    return all.filter(({ heardAt }) => now - heardAt < GONE_AFTER);
  }

  private reachableFor(): number {
    const guests = this.guests();
    const silent = guests.length && guests.every((g) => Date.now() - g.heardAt > OUTAGE_AFTER);
    if (silent || !this.brokers.connected.peek().length) {
      this.reachableSince = undefined;
      return 0;
    }
    this.reachableSince ??= Date.now() - 1;
    return (Date.now() - this.reachableSince) / 1000;
  }

  private ownTokens(): string[] {
    const [, , code, last] = address.peek().pathname.split("/");
    const atTable = code === this.code && last !== "screen";
    return atTable ? savedSeats(code).map(({ token }) => token) : [];
  }

  private connectedTokens(): string[] {
    const tokens = this.guests().flatMap(({ token }) => token ?? []);
    return [...new Set([...tokens, ...this.ownTokens()])].sort();
  }

  private receive(payload: Uint8Array): void {
    const [guest, message] = this.gate.admit(payload) ?? [];
    if (!guest || !message) return;
    this.guests(); // notices a sleep that has just ended
    if (message.session === guest.session) this.take(guest, message);
    if (guest.acknowledged < guest.seq) this.tell(guest);
  }

  /** Start a message's new requests, repeat the answers that were lost, and forget the rest. */
  private take(guest: Connection, { requests, roster }: ToHost): void {
    const before = guest.requests;
    Object.assign(guest, { heardAt: Date.now(), roster, requests: new Map() });
    for (const request of requests) {
      const known = before.get(request.n);
      if (guest.requests.has(request.n) || !(known || this.gate.charge(guest.device))) continue;
      const entry = known ?? { request };
      guest.requests.set(request.n, entry);
      if (!known) this.start(guest, entry);
      else if (entry.response && Date.now() - (entry.sentAt ?? 0) > RESEND_AFTER) {
        this.tell(guest, entry);
      }
    }
  }

  private async start(guest: Connection, entry: Entry): Promise<void> {
    const { path, body, token } = entry.request;
    const [, after] = ((body ?? null) === null && LONG_POLL.exec(path)) || [];
    if (after === undefined) return this.finish(guest, entry, this.ask(guest, entry.request));
    // Views are made only for a token that the table has accepted.
    if (guest.token !== token || !this.table.viewFor(token)) {
      const response = await this.ask(guest, { ...entry.request, path: "" });
      if (!isView(response.body)) return this.finish(guest, entry, response);
      guest.token = token;
      this.table.refresh();
    }
    entry.poll = { after: Number(after), until: Date.now() + HOLD_POLL };
    this.answerPoll(guest, entry);
  }

  private answerPolls(): void {
    for (const guest of this.guests()) {
      for (const entry of guest.requests.values()) this.answerPoll(guest, entry);
    }
  }

  private answerPoll(guest: Connection, entry: Entry): void {
    const { poll, request } = entry;
    const view = poll && this.table.viewFor(request.token);
    if (!poll || !((view && view.version > poll.after) || Date.now() > poll.until)) return;
    entry.poll = undefined;
    // The worker has the refusal for a token that has lost its seat.
    const usable = view && (view.you || !request.token);
    const response = usable
      ? { status: 200, body: view }
      : this.ask(guest, { ...request, path: "" });
    this.finish(guest, entry, response);
  }

  private async ask({ device }: Connection, { path, body, token }: Numbered): Promise<ApiResponse> {
    if (!BELOW_TABLE.test(path)) return refusal("error.no_such_route", 404);
    const full = path === "/rules" ? path : `/tables/${this.code}${path}`;
    const send = () => askWorker({ path: full, body, token, guest: device });
    const version = this.table.viewFor(undefined)?.version;
    const shareable = path.startsWith("/record") && body === undefined && !token && version;
    if (shareable && this.record?.key !== `${version}${path}`) {
      this.record = { key: `${version}${path}`, response: send() };
    }
    const response = await (shareable && this.record ? this.record.response : send());
    if (shareable && response.status !== 200) this.record = undefined;
    // The app's own refusals speak of "this device", and end a guest's connection for good.
    return response.status === 424 ? refusal("relay.host_trouble", 503) : response;
  }

  private async finish(
    guest: Connection,
    entry: Entry,
    response: ApiResponse | Promise<ApiResponse>,
  ): Promise<void> {
    entry.response = await response;
    if (isView(entry.response.body)) this.roster.add(guest.device, entry.response.body);
    if (guest.requests.get(entry.request.n) === entry) this.tell(guest, entry);
  }

  private tell(guest: Connection, entry?: Entry): void {
    const { tab, seq, session, device } = guest;
    const { id, entries } = this.roster;
    const { reserved = [], origin } = guest.heardAt ? {} : (sharedTable(this.code) ?? {});
    const held = reserved.flatMap(({ device: owner, ...seat }) => (owner === device ? seat : []));
    const message = {
      ...{ protocol: PROTOCOL, tab, seq, session },
      roster: guest.heardAt && guest.roster !== id ? { id, entries } : undefined,
      reserved: origin && held.length ? { held, origin } : undefined,
      reply: entry?.response && { n: entry.request.n, ...entry.response },
    };
    const bytes = encodeToGuest(message, entry?.request.path);
    this.brokers.publish(tab, guest.box.seal("toGuest", bytes), guest.via);
    guest.acknowledged = seq;
    if (entry) entry.sentAt = Date.now();
  }

  private onViews(view: TableView): void {
    this.roster.prune(view);
    for (const token of this.ownTokens()) {
      const own = this.table.viewFor(token);
      if (own?.you) this.roster.add(this.device, own);
    }
    this.answerPolls();
  }
}
