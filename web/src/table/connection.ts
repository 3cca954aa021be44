import { signal } from "@preact/signals";
import { Feed } from "../api/feed";
import { ApiError, postWithRetry, randomId, request } from "../api/requests";
import type { Transport } from "../api/transport";
import type { Command, TableView } from "../api/types";
import type { Tokens } from "./tokens";
import { seated, viewerOf } from "./views";

interface Listener {
  /** A newer view has replaced `before`. It is `live` unless the device is catching up. */
  onView(view: TableView, before: TableView | undefined, live: boolean): void;
  /** A token was added to others, or dropped: its player left, or the table refuses it. */
  onSeatsChanged(): void;
  /** Something failed that the player should be told of. */
  onError(error: unknown): void;
}

export const SEAT_LOST = new ApiError(401, "page.seat_lost");

/** Keeps the newest view of one table for this device's first token, and sends its commands. */
export class TableConnection {
  readonly view = signal<TableView | undefined>(undefined);
  readonly reachable = signal(true);
  /** Why the table cannot be followed. */
  readonly error = signal<ApiError | undefined>(undefined);
  /** When the current wait ends, by this device's clock. */
  deadline: number | undefined;
  private readonly feed: Feed;
  private readonly sending = new Map<string, Promise<boolean>>();
  private readonly leaving = new Set<string | undefined>();

  constructor(
    private readonly transport: Transport,
    private readonly path: string,
    private readonly tokens: Tokens,
    private readonly listener: Listener,
  ) {
    this.feed = new Feed(transport, path, {
      tokens: () => tokens.held.map(({ token }) => token),
      onView: (view, live) => this.receive(view, live),
      onReachable: (reachable) => (this.reachable.value = reachable),
      onError: (error, token) => this.refused(error, token),
    });
  }

  /** Start to follow the table, and return a function that stops. */
  open(): () => void {
    this.feed.start();
    return () => this.feed.stop();
  }

  tryAgain(): void {
    this.transport.retry?.();
    this.error.value = undefined;
    this.feed.restart();
  }

  /** Send a command, and return whether it was accepted. A double tap sends it once. */
  send(command: Command, token: string | undefined): Promise<boolean> {
    const key = JSON.stringify([command, token]);
    const sending =
      this.sending.get(key) ??
      this.dispatch(command, token).finally(() => this.sending.delete(key));
    this.sending.set(key, sending);
    return sending;
  }

  /** Start to act for the seat of `token`. */
  async addSeat(token: string): Promise<void> {
    if (this.tokens.has(token)) return;
    this.tokens.add(token);
    if (this.tokens.count > 1) {
      this.listener.onSeatsChanged();
      await this.identify(token);
    }
    this.feed.restart();
  }

  /** Follow the view of another seat on this device. */
  switchSeat(token: string): void {
    if (token === this.tokens.first) return;
    this.tokens.putFirst(token);
    this.feed.resubscribe();
  }

  /** Give up a seat. Its token is kept until the table confirms, or the seat would have no owner. */
  async leaveSeat(token: string): Promise<boolean> {
    this.leaving.add(token);
    const left = await this.send({ type: "leave" }, token);
    if (left) this.dropSeat(token);
    this.leaving.delete(token);
    return left;
  }

  private dropSeat(token: string | undefined): void {
    if (!this.tokens.has(token)) return;
    this.tokens.remove(token);
    this.listener.onSeatsChanged();
    this.feed.restart();
  }

  private async dispatch(command: Command, token: string | undefined): Promise<boolean> {
    const once = { id: randomId(), ...command };
    if (await this.feed.send(once, token)) return true;
    try {
      const path = `${this.path}/commands`;
      const view = await postWithRetry<TableView>(this.transport, path, once, token);
      // On a shared phone the response may be another seat's view, and the next tap needs this one's.
      const { first } = this.tokens;
      this.receive(token === first ? view : await this.fetchView(first).catch(() => view));
      return true;
    } catch (error) {
      if (this.leaving.has(token) && (error as ApiError).status === 401) return true;
      this.listener.onError(error);
      this.feed.restart(); // a refusal suggests that this view is out of date
      return false;
    }
  }

  private fetchView(token: string | undefined): Promise<TableView> {
    return request<TableView>(this.transport, this.path, { token });
  }

  /** Ask the table whose token this is. */
  private async identify(token: string): Promise<void> {
    try {
      this.tokens.setPlayer(token, viewerOf(await this.fetchView(token)));
    } catch (error) {
      if ((error as ApiError).status === 401) this.refused(error as ApiError, token);
    }
  }

  private receive(view: TableView, live = true): void {
    if (this.error.value?.curable) this.error.value = undefined;
    const [first, ...others] = this.tokens.held;
    if (first && first.player === undefined && view.you) {
      this.tokens.setPlayer(first.token, viewerOf(view));
    }
    // A view for the seat before a hand-over, or for a spectator, may arrive late.
    if (first && (!view.you || viewerOf(view) !== this.tokens.held[0]?.player)) return;
    const before = this.view.value;
    if (before && view.version < before.version) {
      this.reloadIfRestored(before);
      return;
    }
    this.deadline = view.seconds_left === null ? undefined : Date.now() + view.seconds_left * 1000;
    this.view.value = view;
    this.listener.onView(view, before, live);
    for (const { token, player } of others) {
      if (!seated(view).some((seat) => seat.id === player)) this.identify(token);
    }
  }

  /** An older view has only come late, unless the server has gone back to a backup. */
  private reloadIfRestored(shown: TableView): void {
    this.fetchView(this.tokens.first).then(
      (fresh) => fresh.version < shown.version && location.reload(),
      () => {},
    );
  }

  private refused(error: ApiError, token: string | undefined): void {
    if (error.status === 401) {
      if (this.tokens.has(token) && !this.leaving.has(token)) this.listener.onError(SEAT_LOST);
      this.dropSeat(token);
    } else if (error.status === 429 && this.view.value) {
      this.reachable.value = false;
    } else {
      // An expired table (410) keeps its tokens, because the server's clock may be wrong.
      if (error.status === 404) this.tokens.clear();
      this.error.value = error;
      if (error.curable) this.feed.pause();
      else this.feed.stop();
    }
  }
}
