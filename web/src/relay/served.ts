// A shared table as its host serves it: one request to the worker keeps its time, and gives every
// guest's view.

import { request } from "../api/requests";
import type { Transport } from "../api/transport";
import type { TableView } from "../api/types";
import { WRITES } from "../app/worker/messages";
import type { Contact } from "./contact";

/** Presence is renewed by serving, so serve this often even if nothing is due. */
const AT_LEAST_EVERY = 10_000;
const RETRY_AFTER = 2000;

/** `Views` in dicecup/device/sharing.py. */
interface Views {
  public: TableView;
  spectator: Partial<TableView>;
  private: Partial<TableView>[];
  wait: number | null;
}

interface Listener {
  /** Return the tokens of the seats that are connected. */
  tokens(): string[];
  /** There are new views, which all have this public part. */
  onViews(view: TableView): void;
}

export class ServedTable {
  private readonly writes = new BroadcastChannel(WRITES);
  /** By token. A spectator's is under none. */
  private views = new Map<string | undefined, TableView>();
  private madeAt = 0;
  private connected: string[] = [];
  private state: "idle" | "busy" | "stale" | "closed" = "idle";
  private cutOff = true;
  private due = Number.POSITIVE_INFINITY;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly transport: Transport,
    private readonly code: string,
    private readonly contact: Contact,
    private readonly listener: Listener,
  ) {
    this.writes.onmessage = ({ data }) => data === code && this.refresh();
  }

  close(): void {
    this.state = "closed";
    this.writes.close();
    clearTimeout(this.timer);
    // Another tab may be serving these seats, so they are not reported as gone.
    if (this.connected.length) this.serve([], []).catch(() => {});
  }

  /** Return the newest view for a token, if that was connected when the views were made. */
  viewFor(token: string | undefined): TableView | undefined {
    const view = this.views.get(token);
    if (!view?.seconds_left) return view;
    const left = view.seconds_left - (performance.now() - this.madeAt) / 1000;
    return { ...view, seconds_left: Math.max(0, Math.round(left * 10) / 10) };
  }

  /** Serve the table if something is due, other seats are connected, or an outage has ended. */
  check(): void {
    const [tokens, wasCutOff] = [this.listener.tokens(), this.cutOff];
    this.cutOff = !this.contact.reachableFor();
    const back = wasCutOff && !this.cutOff && tokens.length > 0;
    const changed = tokens.join() !== this.connected.join();
    if (back || changed || Date.now() >= this.due) this.refresh();
  }

  async refresh(): Promise<void> {
    if (this.state === "busy") this.state = "stale";
    if (this.state !== "idle") return;
    this.state = "busy";
    const wait = await this.update().catch(() => RETRY_AFTER);
    const state = this.state as ServedTable["state"];
    if (state === "closed") return;
    this.state = "idle";
    this.due = Date.now() + wait;
    clearTimeout(this.timer);
    if (state === "stale") this.refresh();
    else if (Number.isFinite(wait)) this.timer = setTimeout(() => this.refresh(), wait);
  }

  /** Fetch the views, and return the milliseconds until that should be done again. */
  private async update(): Promise<number> {
    const tokens = this.listener.tokens();
    const gone = this.connected.filter((token) => !tokens.includes(token));
    this.connected = tokens;
    const { wait, ...views } = await this.serve(tokens, gone);
    this.madeAt = performance.now();
    this.views = new Map(
      tokens.map((token, i) => [token, { ...views.public, ...views.private[i] }]),
    );
    this.views.set(undefined, { ...views.public, ...views.spectator });
    if (this.state !== "closed") this.listener.onViews(views.public);
    if (wait === null) return Number.POSITIVE_INFINITY;
    return Math.min(Math.max(wait * 1000, 20), AT_LEAST_EVERY);
  }

  private serve(tokens: string[], gone: string[]): Promise<Views> {
    const [reachable_for, quiet_for] = [this.contact.reachableFor(), this.contact.quietFor()];
    const body = { tokens, gone, reachable_for, quiet_for };
    return request<Views>(this.transport, `/tables/${this.code}/serve`, { body });
  }
}
