// Checks the open cups against the hashes that this device saw at the deal.

// crypto.subtle is missing on plain HTTP.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { RevealView, TableView } from "../api/types";
import { recall, remember } from "../storage";

const DEALS_KEPT = 6;

type Deals = { round: string; seals: (string | null)[] }[];

const roundOf = (view: TableView, round: number) => `${view.code}/${view.game}/${round}`;

/** The first seals seen of a round are the ones that count, unless it is openly dealt again. */
export function noteSeals(view: TableView): void {
  if (view.phase !== "bidding") return;
  const round = roundOf(view, view.round);
  const deals = recall<Deals>("seals", []);
  const others = deals.filter((deal) => deal.round !== round);
  const mayBeFresh = !view.bids.length && !view.claim;
  if (others.length < deals.length && !mayBeFresh) return;
  const seals = view.seats.map((seat) => seat.seal);
  remember("seals", [{ round, seals }, ...others].slice(0, DEALS_KEPT));
}

export function checkSeals(view: TableView, reveal: RevealView): "good" | "broken" | "missed" {
  const round = roundOf(view, reveal.round);
  const seals = recall<Deals>("seals", []).find((deal) => deal.round === round)?.seals;
  if (!seals) return "missed";
  const opened = reveal.cups.map(({ dice, salt }) =>
    dice.length ? bytesToHex(sha256(utf8ToBytes(`${salt}:${[...dice].sort().join("")}`))) : null,
  );
  const seats = Array.from({ length: Math.max(seals.length, opened.length) }, (_, seat) => seat);
  return seats.every((seat) => (seals[seat] ?? null) === (opened[seat] ?? null))
    ? "good"
    : "broken";
}
