// What the player has done: lessons, rungs of the ladders, and days of the daily five.

import { dayOf, startOfDay, today } from "../days";
import { preference } from "../storage";

/** Each is its kind and what it was, such as "lesson raven wilds". This is a stored format. */
export const done = preference<string[]>("done", []);

type Deed = [kind: "lesson" | "ladder" | "daily", ...what: string[]];

export const isDone = (...deed: Deed) => done.value.includes(deed.join(" "));

/** Add to what is done, and return whether any of it is new. */
export function addDone(deeds: string[]): boolean {
  const all = [...new Set([...done.peek(), ...deeds])];
  if (all.length === done.peek().length) return false;
  done.value = all;
  return true;
}

export const markDone = (...deed: Deed) => addDone([deed.join(" ")]);

/** Return how many days running the daily five were finished. Today's may be still to come. */
export function dailyStreak(): number {
  const latest = isDone("daily", today.value) ? 0 : 1;
  let days = 0;
  while (isDone("daily", dayOf(startOfDay(-latest - days)))) days++;
  return days;
}
