// A game's review, graded a page at a time.

import { useEffect, useState } from "preact/hooks";
import type {
  Grade,
  GradedPage,
  GradedRound,
  PlayedGame,
  PlayedRound,
  Summary,
} from "../api/types";
import { useTransport } from "../api/useApi";
import { gameOf } from "../rules/setup";
import { askCoach } from "./ask";

const MEMORY = 30; // how many earlier rounds the coach reads habits from

export type Round = GradedRound & { played: PlayedRound };

export interface Review {
  game: PlayedGame;
  /** The rounds graded so far. */
  rounds: Round[];
  summary: Summary;
  results: GradedPage["results"];
}

/** A moment of a game. Step 0 is the deal, then each graded call has a step, then the reveal. */
export interface Moment {
  round: number;
  step: number;
}

/** What every part of a review's screen is given. */
export interface ReviewProps {
  review: Review;
  /** Whose review it is. */
  seat: number;
  onVisit: (moment: Moment) => void;
  onRetry: (moment: Moment) => void;
  class?: string;
}

export const revealStep = (round: Round) => round.grades.length + 1;

export const lostBy = (round: Round, seat: number) => !!round.reveal.penalties[seat];

/** Return whether the seat's player made the call, and not a stand-in or the clock. */
export const isOwn = ({ by }: Grade) => by === "player" || by === "hint";

export const ownGrades = (round: Round, seat: number) =>
  round.grades.filter((grade) => grade.seat === seat && isOwn(grade));

export const gradeAt = ({ rounds }: Review, { round, step }: Moment) =>
  rounds[round]?.grades[step - 1];

/** Return the rounds before `round`, from which the coach reads the players' habits. */
export const pastOf = (game: PlayedGame, round: number) =>
  game.pages.flat().slice(Math.max(round - MEMORY, 0), round);

/** Grade a game a page at a time. After an error, `resume` continues from the page that failed. */
export function useReview(game: PlayedGame) {
  const transport = useTransport();
  const [{ pages, ...graded }, setGraded] = useState({
    pages: 0,
    rounds: [] as Round[],
    summary: { rounds: 0, seats: [] } as Summary,
    results: [] as GradedPage["results"],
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
      past: pastOf(game, graded.rounds.length),
      summary: graded.summary,
    };
    askCoach<GradedPage>(transport, "/review/grades", body, stop.signal).then(
      ({ rounds, ...totals }) => {
        const more = rounds.map((round, i) => ({ ...round, played: page[i] as PlayedRound }));
        setGraded({ pages: pages + 1, rounds: [...graded.rounds, ...more], ...totals });
      },
      (error) => stop.signal.aborted || setError(error),
    );
    return () => stop.abort();
  }, [page, error]);

  const review: Review = { game, ...graded };
  return { review, complete: !page, error, resume: () => setError(undefined) };
}
