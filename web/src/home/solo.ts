// Opening a table and going to it, for a game alone or as its host.

import { postWithRetry, request } from "../api/requests";
import type { Transport } from "../api/transport";
import type { Command, NewTable } from "../api/types";
import { go, whileHere } from "../router";
import type { Game } from "../rules/setup";
import { myName, preference } from "../storage";
import { nameKey } from "../study/friends";
import { chosenGame } from "../study/myGame";
import { saveSeats } from "../table/savedSeats";
import { t } from "../words";
import { ladderGame, nextRung, type Rung } from "./ladder";

/** From easy to master. */
export const BOTS = ["rookie", "odds", "expert", "master"];
export const botChoices = () => BOTS.map((bot): [string, string] => [bot, t(`page.bot.${bot}`)]);

export const LADDER = "ladder";
/** The ladder, or one of `BOTS`. */
export const opponent = preference("opponent", LADDER);
/** The size of a table against the computer, where the game allows it. */
export const soloSeats = preference("seats", 4);
export const seatsFor = (rules: string) => (rules === "raven" ? 2 : soloSeats.value);
export const seatsInWords = (count: number) =>
  t(`app.seats.${count === 2 ? "two" : "more"}`, { count });

export const rungInWords = ({ character, bot }: Rung) =>
  t("ladder.play", { name: t(`character.${character}`), level: t(`page.bot.${bot}`) });

/** The tap that is being acted on. Only the latest counts. */
let latest: AbortController | undefined;

/** Open a table and go to it. If the player moves on or picks again first, it is called off. */
export async function openTable(
  transport: Transport,
  name: string,
  game: Game,
  commands: Command[],
  share?: (code: string, host: string) => void,
): Promise<void> {
  latest?.abort();
  const wanted = new AbortController();
  latest = wanted;
  whileHere().addEventListener("abort", () => wanted.abort());
  const { signal } = wanted;
  const opened = await request<NewTable>(transport, "/tables", {
    body: { name, ...game },
    signal,
  }).catch((error) => {
    if (!signal.aborted) throw error;
  });
  if (!opened) return;
  const { code, token } = opened;
  share?.(code, name.replace(/\s+/g, " ").trim());
  for (const command of commands) {
    await postWithRetry(transport, `/tables/${code}/commands`, command, token);
  }
  if (signal.aborted) {
    const leave = () =>
      postWithRetry(transport, `/tables/${code}/commands`, { type: "leave" }, token);
    await (transport.erase?.(code) ?? leave()).catch(() => {});
    return;
  }
  saveSeats(code, [{ token }]);
  go(`/t/${code}`);
}

/** Start a game against bots. The table is locked, so that the home page does not list it. */
export function playComputer(
  transport: Transport,
  game: Game,
  bots: { bot: string; character?: string }[],
) {
  chosenGame.value = game.rules;
  // Two seats cannot have one name, and the ladder needs its character.
  const namesake = bots.some(({ character }) => character === nameKey(myName.value.trim()));
  const name = (!namesake && myName.value) || t("page.name.default");
  return openTable(transport, name, game, [
    ...bots.map((bot): Command => ({ type: "add_bot", ...bot })),
    { type: "options", locked: true },
    { type: "start" },
  ]);
}

export const playLadder = (transport: Transport, rules: string) =>
  playComputer(transport, ladderGame(rules), [nextRung(rules)]);

/** Start a game against the opponent that the player has chosen. */
export function playAsChosen(transport: Transport, rules: string) {
  if (opponent.value === LADDER) return playLadder(transport, rules);
  const bots = Array(seatsFor(rules) - 1).fill({ bot: opponent.value });
  return playComputer(transport, { rules, settings: {} }, bots);
}
