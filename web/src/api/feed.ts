// A table's views as they change: over a socket while one works, and by long poll while none does.

import { type ApiError, request, sleep } from "./requests";
import { RECOVERED, type Transport } from "./transport";
import type { TableView } from "./types";

// In seconds.
const PING_AFTER = 8;
const DEAD_AFTER = 11;
const TOUCH_EVERY = 15;
const ANSWER_WITHIN = 1.5;

const RESUME_EVENTS = ["online", "offline", "pageshow", "visibilitychange", RECOVERED];

interface Listener {
  /** Return this device's tokens. Views are fetched with the first. */
  tokens(): string[];
  /** A view is `live` unless it is the first after a gap. */
  onView(view: TableView, live: boolean): void;
  onReachable(reachable: boolean): void;
  /** The table refused the request, or this token. */
  onError(error: ApiError, token: string | undefined): void;
}

export class Feed {
  private socket: WebSocket | undefined;
  /** The token that the socket is subscribed with. */
  private socketToken: string | undefined;
  private readonly pending = new Map<string, (done: boolean) => void>();
  private polling: AbortController | undefined;
  private timer: ReturnType<typeof setInterval> | undefined;
  private ticks = 0;
  private silentTicks = 0;
  private failures = 0;
  private nextTry = 0;

  constructor(
    private readonly transport: Transport,
    private readonly path: string,
    private readonly listener: Listener,
  ) {}

  start(): void {
    for (const event of RESUME_EVENTS) addEventListener(event, this.resume);
    this.timer = setInterval(() => this.tick(), 1000);
    this.restart();
  }

  stop(): void {
    for (const event of RESUME_EVENTS) removeEventListener(event, this.resume);
    clearInterval(this.timer);
    this.timer = undefined;
    this.pause();
  }

  /** Stop asking, until `restart` or until the device comes back to life. */
  pause(): void {
    this.disconnect();
    this.stopPolling();
  }

  /** Drop the socket and the poll, and start again. iOS kills sockets without closing them. */
  restart(): void {
    if (!this.timer) return;
    this.pause();
    this.failures = this.nextTry = 0;
    this.poll();
  }

  /** Subscribe again, after the listener's tokens have changed. */
  resubscribe(): void {
    if (this.polling) this.restart();
    else this.subscribe();
  }

  /** Send a command on the socket, and return whether it was applied. If not, use a request. */
  send(command: { id: string }, token: string | undefined): Promise<boolean> {
    if (!token || token !== this.socketToken || this.polling) return Promise.resolve(false);
    return new Promise<boolean>((answer) => {
      this.pending.set(command.id, answer);
      setTimeout(answer, ANSWER_WITHIN * 1000, false);
      this.write(command);
    }).finally(() => this.pending.delete(command.id));
  }

  private readonly resume = () => {
    if (!document.hidden) this.restart();
  };

  private async poll(): Promise<void> {
    if (this.polling) return;
    this.polling = new AbortController();
    const { signal } = this.polling;
    let after = "";
    while (!signal.aborted) {
      const [token] = this.listener.tokens();
      try {
        const options = { token, signal, seconds: after ? 30 : 5 };
        const view = await request<TableView>(this.transport, this.path + after, options);
        if (signal.aborted) return;
        const live = !!after;
        after = `?after=${view.version}`;
        this.listener.onReachable(true);
        this.listener.onView(view, live);
        this.connect();
      } catch (error) {
        if (signal.aborted) return;
        after = "";
        if ((error as ApiError).temporary) this.listener.onReachable(false);
        else this.listener.onError(error as ApiError, token);
        await sleep((error as ApiError).wait(800));
      }
    }
  }

  private stopPolling(): void {
    this.polling?.abort();
    this.polling = undefined;
  }

  private connect(): void {
    if (!this.transport.socket || this.socket || !this.timer || Date.now() < this.nextTry) return;
    this.silentTicks = 0;
    try {
      this.socket = this.transport.socket(this.path);
    } catch {
      this.onSocketLost();
      return;
    }
    this.socket.onopen = () => this.subscribe();
    this.socket.onclose = () => this.onSocketLost();
    this.socket.onmessage = ({ data }) => {
      this.silentTicks = 0;
      const message = JSON.parse(data);
      this.pending.get(message.done ?? message.id)?.("done" in message);
      // Any other error closes the socket, and the poll that takes over gets the same error.
      if (!("version" in message)) return;
      this.failures = 0;
      this.stopPolling();
      this.listener.onReachable(true);
      this.listener.onView(message, true);
    };
  }

  private subscribe(): void {
    const [token, ...also] = this.listener.tokens();
    this.socketToken = token;
    this.write(token ? { token, also } : {});
  }

  private write(message: object): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  private disconnect(): void {
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = this.socketToken = undefined;
    for (const answer of this.pending.values()) answer(false);
  }

  private onSocketLost(): void {
    this.disconnect();
    this.nextTry = Date.now() + Math.min(500 * 2 ** this.failures++, 60_000);
    this.poll();
  }

  private tick(): void {
    if (this.socket && ++this.silentTicks >= DEAD_AFTER) this.onSocketLost();
    if (this.silentTicks === PING_AFTER) this.write({ type: "ping" });
    if (!this.polling) return;
    this.connect();
    if (this.ticks++ % TOUCH_EVERY) return;
    // A poll keeps only its own seat present, so the device's other seats need a request too.
    for (const token of this.listener.tokens().slice(1)) {
      request(this.transport, this.path, { token }).catch((error: ApiError) => {
        if (!error.temporary) this.listener.onError(error, token);
      });
    }
  }
}
