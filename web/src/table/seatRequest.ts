// This device's request for a seat that another holds. It is followed on every screen of a table.

import { signal } from "@preact/signals";
import { type ApiError, postWithRetry, randomId, request } from "../api/requests";
import type { Transport } from "../api/transport";
import type { TableView } from "../api/types";
import { taskQueue } from "../queue";
import { whileHere } from "../router";
import { readLocal, writeLocal } from "../storage";

const RETRY_AFTER = 2000;

/** It is saved before it is sent, since the table may hear a request whose reply is lost. */
interface Asked {
  code: string;
  player: number;
  /** The secret that it is made with. Sent again, it gets the same token. */
  id: string;
  token?: string;
  /** Its id in the table's view, or null if the token holds the seat already. */
  request?: number | null;
}

const isOpen = (view: TableView, { request }: Asked) =>
  view.requests.some(({ id }) => id === request);

export class SeatRequest {
  readonly pending = signal<Asked | undefined>(undefined);
  readonly declined = signal(false);
  private readonly path: string;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private readonly enqueue = taskQueue();

  constructor(
    private readonly transport: Transport,
    private readonly code: string,
    private readonly onGranted: (token: string) => Promise<void>,
  ) {
    this.path = `/tables/${encodeURIComponent(code)}`;
    const asked = readLocal<Asked | null>("asked", null);
    if (asked?.code === code) this.pending.value = asked;
  }

  /** Ask for the seat of `player`. Throws an `ApiError` if the table refuses to ask. */
  ask(player: number): Promise<void> {
    this.declined.value = false;
    this.keep({ code: this.code, player, id: randomId() });
    return this.advance();
  }

  /** Withdraw any request. Return whether it had been granted already. Throws an `ApiError`. */
  cancel(): Promise<boolean> {
    return this.enqueue(async () => {
      const asked = this.pending.value;
      if (!asked) return false;
      const { token } = await this.post({ id: asked.id, player: null });
      return this.settle(asked.token ?? token);
    });
  }

  /** Look for the answer, if a view suggests that there has been one. */
  follow(view: TableView): void {
    const asked = this.pending.value;
    if (asked && !isOpen(view, asked)) this.advance().catch(() => {});
  }

  /** Send the request if it has no token yet, and act on its answer if it has one. */
  private advance(): Promise<void> {
    const step = async () => {
      let asked = this.pending.value;
      if (!asked) return;
      if (!asked.token) {
        asked = { ...asked, ...(await this.post(asked)) };
        this.keep(asked);
      }
      if (isOpen(await request(this.transport, this.path), asked)) return;
      this.declined.value = !(await this.settle(asked.token ?? ""));
    };
    return this.enqueue(step).catch((error: ApiError) => {
      const refused = !error.temporary && !error.curable && error.status !== 429;
      if (!refused) return this.retryLater(error.wait(RETRY_AFTER));
      this.keep(undefined);
      throw error;
    });
  }

  /** Try again soon, unless the player has left the table's screen. A view there does it then. */
  private retryLater(wait: number): void {
    const here = whileHere();
    clearTimeout(this.retry);
    this.retry = setTimeout(() => here.aborted || this.advance().catch(() => {}), wait);
  }

  /** Take the seat if the token holds it, and return whether it does. */
  private async settle(token: string): Promise<boolean> {
    const granted = await request(this.transport, this.path, { token }).then(
      () => true,
      (error: ApiError) => (error.status === 401 ? false : Promise.reject(error)),
    );
    if (granted) await this.onGranted(token);
    this.keep(undefined);
    return granted;
  }

  private post({ id, player }: { id: string; player: number | null }) {
    type Given = Required<Pick<Asked, "token" | "request">>;
    return postWithRetry<Given>(this.transport, `${this.path}/requests`, {
      player,
      ...(id && { id }),
    });
  }

  private keep(asked: Asked | undefined): void {
    writeLocal("asked", asked ?? null); // the answer may come while the page is closed
    this.pending.value = asked;
  }
}
