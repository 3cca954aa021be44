// A game's review, graded a page at a time.

import { useEffect, useState } from "preact/hooks";
import { type Refusal, request, sleep } from "../api/http";
import { gameOf } from "../rules/setup";
import type { GradedPage, GradedRound, PlayedGame, PlayedRound, Totals } from "./types";

const PATIENCE = 90; // seconds: a page may queue behind those of other games
const BUSY_WAIT = 3000;

export type Round = GradedRound & { played: PlayedRound };

export interface Review {
  game: PlayedGame;
  /** Those graded so far, and their totals. */
  rounds: Round[];
  summary: Totals;
}

/** A point of a game. `step` 0 is the deal, then comes one for each graded call, then the reveal. */
export interface Place {
  round: number;
  step: number;
}

export const revealStep = (round: Round) => round.grades.length + 1;

export const gradeAt = ({ rounds }: Review, { round, step }: Place) =>
  rounds[round]?.grades[step - 1];

export const openGame = (path: string, body?: object, token?: string) =>
  request<PlayedGame>(path, { body, token, seconds: PATIENCE });

/** `resume` goes on from the page that failed. */
export function useReview(game: PlayedGame) {
  const [{ pages, ...graded }, setGraded] = useState({
    pages: 0,
    rounds: [] as Round[],
    summary: { rounds: 0, seats: [] } as Totals,
  });
  const [error, setError] = useState<unknown>();
  const page = game.pages[pages];

  useEffect(() => {
    if (!page || error) return;
    const stop = new AbortController();
    const body = {
      ...gameOf(game.rules),
      names: game.names,
      rounds: page,
      summary: graded.summary,
    };
    const grade = async () => {
      while (!stop.signal.aborted) {
        try {
          const options = { body, seconds: PATIENCE, signal: stop.signal };
          const { rounds, summary } = await request<GradedPage>("/review/grades", options);
          const more = rounds.map((round, i) => ({ ...round, played: page[i] as PlayedRound }));
          return setGraded({ pages: pages + 1, rounds: [...graded.rounds, ...more], summary });
        } catch (refusal) {
          if ((refusal as Refusal).status !== 429) return setError(refusal);
          await sleep(BUSY_WAIT);
        }
      }
    };
    grade();
    return () => stop.abort();
  }, [page, error]);

  const review: Review = { game, ...graded };
  return { review, complete: !page, error, resume: () => setError(undefined) };
}
