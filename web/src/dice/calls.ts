// The canonical notation, read and put into words. What is legal is the server's business.

import type { RulesView } from "../api/types";
import { t } from "../words";

export const FACES = [1, 2, 3, 4, 5, 6];

/** How dice are painted: a raven for the one, red ones and fours, or neither. */
export type Look = "raven" | "chinese" | "plain";

export function lookOf(rules: Pick<RulesView, "ravens" | "scoring">): Look {
  if (rules.ravens) return "raven";
  return rules.scoring === "tally" ? "chinese" : "plain";
}

export interface Bid {
  call: string;
  count: number;
  face: number;
  zhai: boolean;
  fei: boolean;
}

export function readBid(call: string): Bid | undefined {
  const [, count, face, mark] = /^(\d+)x([1-6])([zf]?)$/.exec(call) ?? [];
  if (!count) return undefined;
  return { call, count: Number(count), face: Number(face), zhai: mark === "z", fei: mark === "f" };
}

/** A challenge's stake, or 0 for any other call. */
export function stakeOf(call: string): number {
  const [word, stake = 1] = call.split(" ");
  return word === "challenge" ? Number(stake) : 0;
}

export const challengeFor = (stake: number) => (stake === 1 ? "challenge" : `challenge ${stake}`);

export function faceInWords(face: number, look: Look): string {
  return look === "raven" && face === 1 ? t("page.raven") : String(face);
}

export function callInWords(call: string, look: Look): string {
  const bid = readBid(call);
  if (!bid) {
    const stake = stakeOf(call);
    return stake > 1 ? t("call.challenge_for", { stake }) : t(`call.${call}`);
  }
  const face = look === "raven" && bid.face === 1 ? "raven" : bid.face;
  const dice = t(`dice.${face}`, { count: bid.count });
  return bid.zhai || bid.fei ? t(bid.zhai ? "call.zhai" : "call.fei", { dice }) : dice;
}

/** "Mei bids 3 fours." */
export function moveInWords(name: string, call: string, look: Look): string {
  if (readBid(call)) return t("page.move.bid", { name, bid: callInWords(call, look) });
  const stake = stakeOf(call);
  return stake > 1 ? t("page.move.stake", { name, stake }) : t(`page.move.${call}`, { name });
}
