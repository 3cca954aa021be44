// The address of the explorer and of "Set up a position", which holds all that was entered.

import { address, go } from "../router";
import { type Game, setupIn } from "../rules/setup";

const LISTS = ["hand", "others", "cups", "calls", "short", "opener", "seat"] as const;
type Lists = Record<(typeof LISTS)[number], string[]>;

/** Return the address's game, and its other parameters, each as a list. */
export function readAddress() {
  const query = new URLSearchParams(address.value.searchParams);
  const lists = {} as Lists;
  for (const name of LISTS) {
    lists[name] = query.get(name)?.split(",").filter(Boolean) ?? [];
    query.delete(name);
  }
  const { rules = "raven", settings = {} } = setupIn(query) ?? {};
  const hand = lists.hand.filter((die) => /^[1-6]$/.test(die)).map(Number);
  return { ...lists, game: { rules, settings }, hand, palifico: lists.short.length > 0 };
}

type Values = Partial<Record<keyof Lists, unknown>> & { game: Game; palifico: boolean };

function pathWith(pathname: string, { game, palifico, ...lists }: Values): string {
  const all = { rules: game.rules, ...game.settings, ...lists, short: palifico || "" };
  const pairs = Object.entries(all).map(([name, value]) => [
    name,
    value === undefined ? "" : String(value),
  ]);
  return `${pathname}?${new URLSearchParams(pairs.filter(([, value]) => value))}`;
}

export function writeAddress(values: Values): void {
  const place = scrollY;
  go(pathWith(address.value.pathname, values), { replace: true });
  scrollTo(0, place);
}
