import { signal } from "@preact/signals";
import { postWithRetry, randomId } from "../api/requests";
import type { Transport } from "../api/transport";
import type { Command, Seated, TableView } from "../api/types";
import { taskQueue } from "../queue";
import { SEAT_LOST, TableConnection } from "./connection";
import { SeatRequest } from "./seatRequest";
import { SharedPhone } from "./sharedPhone";
import { Tokens } from "./tokens";
import { viewerOf } from "./views";

/** What every part of a table's screen is given. */
export interface TableProps {
  table: Table;
  view: TableView;
}

export interface TableListener {
  onView(view: TableView, before: TableView | undefined, live: boolean): void;
  onError(error: unknown): void;
}

/** One table as its screens use it: which seats are this device's, and what they can do. */
export class Table {
  readonly path: string;
  readonly tokens: Tokens;
  readonly connection: TableConnection;
  /** The step for which a call is on its way. Its answer may come later than the next turn does. */
  readonly calling = signal<number | undefined>(undefined);
  readonly phone: SharedPhone;
  readonly seatRequest: SeatRequest;
  // Kept until a join succeeds, so that a retry after a lost response finds the same seat.
  private joinId = randomId();
  private readonly inOrder = taskQueue();

  constructor(
    readonly transport: Transport,
    readonly code: string,
    spectator: boolean,
    private readonly listener: TableListener,
  ) {
    this.path = `/tables/${encodeURIComponent(code)}`;
    this.tokens = new Tokens(code, spectator);
    this.phone = new SharedPhone(code);
    this.connection = new TableConnection(transport, this.path, this.tokens, {
      onView: (view, before, live) => {
        this.phone.follow(view, this.due);
        if (!spectator) this.seatRequest.follow(view);
        listener.onView(view, before, live);
      },
      onSeatsChanged: () => this.phone.changeHands(this.tokens.count),
      onError: listener.onError,
    });
    this.seatRequest = new SeatRequest(transport, code, (token) => this.connection.addSeat(token));
  }

  /** The newest view. */
  get view(): TableView | undefined {
    return this.connection.view.value;
  }

  /** Return the token for a seat, if this device holds it. */
  tokenOf(seat: number | null): string | undefined {
    return this.tokens.of(this.view?.seats[seat ?? -1]?.id);
  }

  /** Return those of `seats` that this device holds. */
  mine(seats: number[] = this.view?.seats.map((_, seat) => seat) ?? []): number[] {
    return seats.filter((seat) => this.tokenOf(seat));
  }

  get isHost(): boolean {
    return !!this.tokenOf(this.view?.host ?? null);
  }

  /** Several people use this device, so no cup is shown until its owner asks. */
  get shared(): boolean {
    return this.tokens.count > (this.phone.inDoubt.value ? 0 : 1);
  }

  /** The seat on this device that the round is waiting for. */
  get due(): number | undefined {
    const { view } = this;
    return view && this.mine(view.claim ? view.waiting_for : [view.turn ?? -1])[0];
  }

  /** The seat of whoever is holding the device, if that is known. */
  get holder(): number | undefined {
    const { view } = this;
    if (!view?.you || !this.tokenOf(view.you.seat)) return undefined;
    return !this.shared || this.phone.holder === viewerOf(view) ? view.you.seat : undefined;
  }

  /** Record that the player in `seat` has the phone, and follow their view. */
  pickUp(seat: number): void {
    const token = this.tokenOf(seat);
    if (token) this.connection.switchSeat(token);
    if (this.view) this.phone.pickUp(this.view, seat, this.due);
  }

  /** Send a command for the seat whose view is shown, and return whether it was accepted. */
  send(command: Command): Promise<boolean> {
    return this.connection.send(command, this.tokens.first);
  }

  /** Send a command for `seat`. Without that seat's token, nothing is sent. */
  async sendAs(seat: number | null, command: Command): Promise<boolean> {
    const token = this.tokenOf(seat);
    if (!token) this.listener.onError(SEAT_LOST);
    return !!token && this.connection.send(command, token);
  }

  asHost(command: Command): Promise<boolean> {
    return this.sendAs(this.view?.host ?? null, command);
  }

  /** Send a host's command after those queued before it, building it from the view that they left. */
  enqueue(command: (view: TableView) => Command | undefined): Promise<boolean> {
    return this.inOrder(() => {
      const next = this.view && command(this.view);
      return !!next && this.asHost(next);
    });
  }

  /** Make a call. The table refuses it if the round has moved on since `view`. */
  async call(call: string, view: TableView): Promise<void> {
    if (this.calling.value === view.step) return;
    this.calling.value = view.step;
    await this.sendAs(view.you?.seat ?? null, { type: "call", call, step: view.step });
    if (this.calling.value === view.step) this.calling.value = undefined;
  }

  /** Take a new seat, or the offered seat of `player`. Throws an `ApiError`. */
  async join(name: string, player?: number): Promise<void> {
    // Withdraw any request for a seat first, so that a late yes cannot take it from the old device.
    if (await this.seatRequest.cancel()) return;
    const body = { id: this.joinId, name, player };
    const { token } = await postWithRetry<Seated>(this.transport, `${this.path}/seats`, body);
    this.joinId = randomId();
    await this.connection.addSeat(token);
  }

  async leave(seat: number): Promise<boolean> {
    const token = this.tokenOf(seat);
    return !!token && this.connection.leaveSeat(token);
  }
}
