// How well a host is in touch with its guests, which decides who is present and whether clocks run.

import type { Brokers } from "./brokers";
import type { Connection, Gate } from "./gate";

// In milliseconds. A guest is heard every three seconds.
const OUTAGE_AFTER = 5000;
const GONE_AFTER = 15_000;
/** A guest whose broker this phone has lost is waited for this long. */
const STRANDED_FOR = 300_000;

export class Contact {
  private awakeAt = Date.now();
  private reachableSince: number | undefined;

  constructor(
    private readonly gate: Gate,
    private readonly brokers: Brokers,
  ) {}

  /** Return the guests that are still heard. */
  guests(): Connection[] {
    return this.heardWithin(GONE_AFTER);
  }

  hear(guest: Connection, broker: string): void {
    this.skipSleep();
    Object.assign(guest, { heardAt: Date.now(), broker });
  }

  /** Return the seconds since any guest was heard, or 0 if there are none. */
  quietFor(): number {
    const heard = this.guests().map(({ heardAt }) => heardAt);
    return heard.length ? (Date.now() - Math.max(...heard)) / 1000 : 0;
  }

  /** Return the seconds since the last outage, or 0 during one. */
  reachableFor(): number {
    const connected = this.brokers.connected.peek();
    const players = this.heardWithin(STRANDED_FOR).filter(({ token }) => token);
    const byAge = players.sort((a, b) => a.heardAt - b.heardAt);
    const lastBrokers = new Map(byAge.map(({ token, broker }) => [token, broker ?? ""]));
    const stranded = [...lastBrokers.values()].some((broker) => !connected.includes(broker));
    if (stranded || !connected.length || this.quietFor() * 1000 > OUTAGE_AFTER) {
      this.reachableSince = undefined;
      return 0;
    }
    this.reachableSince ??= Date.now() - 1;
    return (Date.now() - this.reachableSince) / 1000;
  }

  private heardWithin(time: number): Connection[] {
    this.skipSleep();
    return this.gate.connections.filter(({ heardAt }) => Date.now() - heardAt < time);
  }

  /** The host asks every second, so a longer gap was this phone's sleep and no guest's silence. */
  private skipSleep(): void {
    const gap = Date.now() - this.awakeAt;
    this.awakeAt += gap;
    if (gap >= 0 && gap <= OUTAGE_AFTER) return;
    this.reachableSince = undefined;
    for (const guest of this.gate.connections) if (guest.heardAt) guest.heardAt += gap;
  }
}
