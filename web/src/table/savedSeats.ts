// The seats that this device holds at its last few tables, in localStorage.

import { readLocal, writeLocal } from "../storage";

const TABLES_KEPT = 20;

export interface HeldSeat {
  token: string;
  /** The seat's `id`, once the server has said whose token this is. */
  player?: number;
}

type Saved = { code: string; held: HeldSeat[]; at: number }[];

/** Return each token once, with its player if any copy has one. A stored list may repeat one. */
const distinct = (held: HeldSeat[]) =>
  [...new Set(held.map(({ token }) => token))].map((token) => {
    const copies = held.filter((seat) => seat.token === token);
    return copies.find(({ player }) => player !== undefined) ?? { token };
  });

export const savedTables = () =>
  readLocal<Saved>("tables", []).map((table) => ({ ...table, held: distinct(table.held) }));

export const savedSeats = (code: string) =>
  savedTables().find((table) => table.code === code)?.held ?? [];

export function saveSeats(code: string, held: HeldSeat[]): void {
  const others = savedTables().filter((table) => table.code !== code);
  const kept = held.length ? [{ code, held, at: Date.now() }, ...others] : others;
  writeLocal("tables", kept.slice(0, TABLES_KEPT));
}

/** Return the code of the last table, if it was used in the past 12 hours. */
export function lastTable(): string | undefined {
  const [last] = savedTables();
  return last && Date.now() - last.at < 12 * 3600_000 ? last.code : undefined;
}

/** Return a table's code in its standard form, from what was typed or from an address. */
export const normalizeCode = (typed: string) =>
  typed
    .normalize("NFKC")
    .replace(/%20|[\s-]/g, "")
    .toUpperCase();
