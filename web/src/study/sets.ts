// Where a set of puzzles comes from, and what is remembered of its answers.

import type { Transport } from "../api/transport";
import type { Posed, Puzzle } from "../api/types";
import { askCoach } from "../coach/ask";
import { dayOf, startOfDay, today } from "../days";
import { PRESETS } from "../rules/setup";
import { readLocal, writeLocal } from "../storage";
import { markDone } from "./done";
import { type Card, readHistory, writeHistory } from "./store";

export const SET_SIZE = 5;
// As `DAILY` in dicecup/study/drills.py.
export const THEMES_OF: Record<string, string[]> = {
  raven: ["challenge", "wilds"],
  dahua: ["challenge", "zhai", "stake"],
  dudo: ["challenge"],
  classic: ["challenge"],
};
export const THEMES = [...new Set(Object.values(THEMES_OF).flat())];

export interface Exercise {
  puzzle: Puzzle;
  card?: Card;
}

interface DrillSet {
  exercises: Exercise[];
  /** Right or wrong, for those that were answered before. */
  marks: boolean[];
  /** Save an answer. `marked` is missing if the puzzle could not be asked. */
  save: (marks: boolean[], exercise: Exercise, marked?: Posed["marked"]) => Promise<unknown>;
}

/** How far the player has got: on which day or in which set, and with what answers. */
export interface Place {
  day?: string;
  /** The game that the puzzles are from. */
  game?: string;
  number?: number;
  marks: boolean[];
}

/** The keys in localStorage that hold a `Place`. */
export const PLACES = ["daily", ...THEMES.map((theme) => `theme.${theme}`)];

type DailyPlace = Required<Omit<Place, "number">>;

/** Return the daily five that were last answered. They are for `game`, if they name no other. */
export function lastDaily(game: string): DailyPlace {
  const { day = "", marks, game: begun = game } = readLocal<Place>("daily", { marks: [] });
  return { day, game: begun, marks };
}

/** Return the daily five to do: today's, unless yesterday's are half done. */
export function dailyPlace(game: string): DailyPlace {
  const last = lastDaily(game);
  const overnight = last.day === dayOf(startOfDay(-1)) && last.marks.length < SET_SIZE;
  const resumed = (last.day === today.value || overnight) && PRESETS.includes(last.game);
  return resumed ? last : { day: today.value, game, marks: [] };
}

/** Fetch a set of the puzzles that come with the game. */
type FetchSet = (query: object) => Promise<Exercise[]>;

async function daily(wanted: string, fetchSet: FetchSet): Promise<DrillSet> {
  const { day, game, marks } = dailyPlace(wanted);
  const save = async (marks: boolean[]) => {
    writeLocal("daily", { day, game, marks });
    if (marks.length >= SET_SIZE) markDone("daily", day);
  };
  return { exercises: await fetchSet({ day, rules: game }), marks, save };
}

async function themed(theme: string, game: string, fetchSet: FetchSet): Promise<DrillSet> {
  const key = `theme.${theme}`;
  const { number = 0, ...place } = readLocal<Place>(key, { marks: [] });
  const marks = (place.game ?? game) === game ? place.marks : [];
  const save = async (marks: boolean[]) =>
    writeLocal(
      key,
      marks.length < SET_SIZE ? { number, game, marks } : { number: number + 1, marks: [] },
    );
  return { exercises: await fetchSet({ theme, number }), marks, save };
}

async function mistakes(): Promise<DrillSet> {
  const range = IDBKeyRange.upperBound(Date.now());
  const cards = await readHistory((store) =>
    store.getAllFromIndex("cards", "due", range, SET_SIZE),
  );
  const save: DrillSet["save"] = (_, { card }, marked) =>
    writeHistory(async (stores) => {
      if (!card) return;
      if (!(await stores.cards.getKey(card.id))) return; // its game was deleted meanwhile
      const due = marked?.days ? startOfDay(marked.days) : undefined;
      await stores.cards.put({ ...card, streak: marked?.streak ?? card.streak, due });
    });
  return { exercises: cards.map((card) => ({ puzzle: card.puzzle, card })), marks: [], save };
}

export function openSet(transport: Transport, name: string, game: string, signal: AbortSignal) {
  const fetchSet: FetchSet = async (query) => {
    const puzzles = await askCoach<Puzzle[]>(
      transport,
      "/study/set",
      { rules: game, ...query },
      signal,
    );
    return puzzles.map((puzzle) => ({ puzzle }));
  };
  if (name === "daily") return daily(game, fetchSet);
  return name === "mistakes" ? mistakes() : themed(name, game, fetchSet);
}
