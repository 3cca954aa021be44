// Rules that are being edited. The table service checks each change, which takes a moment.

import { useRef, useState } from "preact/hooks";
import type { Game } from "./setup";

export interface Draft {
  game: Game;
  /** Queue a change, so that a quick second tap does not undo the first. */
  edit(next: (game: Game) => Promise<Game>): void;
  /** Return the game once all queued changes are done. */
  settled(): Promise<Game>;
}

export function useDraft(first: Game): Draft {
  const [game, setGame] = useState(first);
  const latest = useRef(Promise.resolve(first));
  return {
    game,
    edit(next) {
      latest.current = latest.current.then(next);
      latest.current.then(setGame);
    },
    settled: () => latest.current,
  };
}
