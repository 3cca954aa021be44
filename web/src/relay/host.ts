// The host's end of the relay: it answers each guest's requests once, from the table in the worker.

import { clearInterval, setInterval } from "worker-timers"; // a hidden tab's own timers are slowed
import { type ApiResponse, refusal } from "../api/transport";
import type { TableView } from "../api/types";
import { askWorker } from "../app/device";
import { transport } from "../app/transport";
import { address } from "../router";
import { tableAt } from "../table/address";
import { savedSeats } from "../table/savedSeats";
import { Brokers } from "./brokers";
import { Contact } from "./contact";
import { type Connection, type Entry, Gate } from "./gate";
import type { Invitation } from "./link";
import { encodeToGuest, isView, type Numbered, PROTOCOL, type ToHost } from "./messages";
import { OFFERS, Offers } from "./offers";
import { Roster } from "./roster";
import { busyTable } from "./saved";
import { deviceKeys } from "./sealing";
import { ServedTable } from "./served";

// In milliseconds.
const HOLD_POLL = 20_000;
const RESEND_AFTER = 700;

const BELOW_TABLE = /^(\/[a-z]+)?(\?\w+=[\w-]*)?$/;
const LONG_POLL = /^\?after=(-?\d+)$/;

export class Host {
  readonly brokers: Brokers;
  readonly offers: Offers;
  private readonly device = deviceKeys().publicKey;
  private readonly gate: Gate;
  private readonly contact: Contact;
  private readonly table: ServedTable;
  private readonly timer = setInterval(() => this.tick(), 1000);
  private readonly roster: Roster;
  /** The record that was last asked for. Every guest wants it after every round. */
  private record: { key: string; response: Promise<ApiResponse> } | undefined;
  /** The newest version of the table that any guest can have seen. */
  private version = 0;

  constructor(
    readonly code: string,
    invitation: Invitation,
    secretKey: string,
  ) {
    this.roster = new Roster(code);
    this.gate = new Gate(invitation.secret, secretKey, (device) => this.roster.seats(device));
    this.offers = new Offers(code, invitation);
    this.brokers = new Brokers(invitation, {
      host: (payload, broker) => this.receive(payload, broker),
      [OFFERS]: (payload) => this.offers.receive(payload),
    });
    this.contact = new Contact(this.gate, this.brokers);
    this.table = new ServedTable(transport, code, this.contact, {
      tokens: () => this.connectedTokens(),
      onViews: (view) => this.onViews(view),
    });
  }

  close(): void {
    clearInterval(this.timer);
    this.brokers.close();
    this.table.close();
    busyTable.value = "";
  }

  private tick(): void {
    this.gate.renewAllowances();
    this.answerPolls();
    this.table.check();
    busyTable.value = this.contact.guests().some(({ token }) => token) ? this.code : "";
  }

  private ownTokens(): string[] {
    const shown = tableAt(address.peek());
    const atTable = shown?.code === this.code && !shown.screen;
    return atTable ? savedSeats(this.code).map(({ token }) => token) : [];
  }

  private connectedTokens(): string[] {
    const tokens = this.contact.guests().flatMap(({ token }) => token ?? []);
    return [...new Set([...tokens, ...this.ownTokens()])].sort();
  }

  private receive(payload: Uint8Array, broker: string): void {
    const [guest, message] = this.gate.admit(payload) ?? [];
    if (!guest || !message) return;
    if (message.session === guest.session) {
      this.contact.hear(guest, broker);
      this.take(guest, message);
    }
    if (guest.acknowledged < guest.seq) this.tell(guest);
  }

  /** Start a message's new requests, repeat the answers that were lost, and forget the rest. */
  private take(guest: Connection, { requests, roster }: ToHost): void {
    const before = guest.requests;
    Object.assign(guest, { roster, requests: new Map() });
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
    for (const guest of this.contact.guests()) {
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
    const send = () => askWorker({ path: full, body, token, guest: this.gate.accountOf(device) });
    const { version } = this;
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
    const { body } = entry.response;
    if (isView(body)) {
      this.version = Math.max(this.version, body.version);
      this.roster.add(guest.device, body);
    }
    if (guest.requests.get(entry.request.n) === entry) this.tell(guest, entry);
  }

  private tell(guest: Connection, entry?: Entry): void {
    const { tab, seq, session, device } = guest;
    const { id, entries } = this.roster;
    const message = {
      ...{ protocol: PROTOCOL, tab, seq, session },
      roster: guest.heardAt && guest.roster !== id ? { id, entries } : undefined,
      reserved: guest.heardAt ? undefined : this.roster.reservedFor(device),
      reply: entry?.response && { n: entry.request.n, ...entry.response },
    };
    const bytes = encodeToGuest(message, entry?.request.path);
    this.brokers.publish(tab, guest.box.seal("toGuest", bytes), guest.via);
    guest.acknowledged = seq;
    if (entry) entry.sentAt = Date.now();
  }

  private onViews(view: TableView): void {
    this.version = Math.max(this.version, view.version);
    this.roster.prune(view);
    for (const token of this.ownTokens()) {
      const own = this.table.viewFor(token);
      if (own?.you) this.roster.add(this.device, own);
    }
    this.answerPolls();
  }
}
