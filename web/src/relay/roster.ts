// Which device holds which seat. Every guest gets a copy, so that any could carry the table on.

import { randomId } from "../api/requests";
import type { TableView } from "../api/types";
import { seated } from "../table/views";
import type { ToGuest } from "./messages";
import { type RosterEntry, type SharedTable, saveShared, sharedTable } from "./saved";

const SPECTATORS_KEPT = 8;

export class Roster {
  /** Changes whenever the entries do. */
  id = randomId();
  entries: RosterEntry[];
  private reserved: NonNullable<SharedTable["reserved"]>;

  constructor(private readonly code: string) {
    this.entries = sharedTable(code)?.roster ?? [];
    this.reserved = sharedTable(code)?.reserved ?? [];
  }

  seats(device: string): boolean {
    return this.entries.some((entry) => entry.device === device && entry.name);
  }

  /** Return the seats of a carried-on table that a device has yet to take. */
  reservedFor(device: string): ToGuest["reserved"] {
    const own = this.seats(device) ? this.reserved.filter((seat) => seat.device === device) : [];
    const origin = own.length > 0 && sharedTable(this.code)?.origin;
    return origin ? { held: own.map(({ token }) => ({ token })), origin } : undefined;
  }

  /** Note that a device was sent this view, and so holds its seat or is watching. */
  add(device: string, view: TableView): void {
    const name = view.seats[view.you?.seat ?? -1]?.name;
    if (name && this.reserved.some((seat) => seat.device === device)) {
      this.reserved = this.reserved.filter((seat) => seat.device !== device);
      saveShared(this.code, { reserved: this.reserved });
    }
    if (this.entries.some((entry) => entry.device === device && (!name || entry.name === name))) {
      return;
    }
    const players = this.entries.filter((entry) => entry.name && entry.name !== name);
    const spectators = this.entries.filter((entry) => !entry.name && entry.device !== device);
    this.save([...players, ...spectators.slice(-SPECTATORS_KEPT), { device, name }]);
  }

  /** Forget those who are no longer seated in the newest view. */
  prune(view: TableView): void {
    const names = seated(view).map((seat) => seat.name);
    const kept = this.entries.filter(({ name }) => !name || names.includes(name));
    if (kept.length < this.entries.length) this.save(kept);
  }

  private save(roster: RosterEntry[]): void {
    [this.id, this.entries] = [randomId(), roster];
    saveShared(this.code, { roster });
  }
}
