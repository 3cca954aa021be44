// A saved game in a line or two: who, what, when, and the score.

import type { PlayerResult } from "../api/types";
import { Cup } from "../dice/Cup";
import { Portrait } from "../dice/Portrait";
import { go } from "../router";
import { Button } from "../ui/Button";
import { typography } from "../ui/styles";
import { hasText, language, listing, t } from "../words";
import { ignoreFailure, restoreSeats } from "./history";
import type { SavedGame } from "./store";
import css from "./GameRow.module.css";

const POINTS: Record<string, string> = { raven: "study.points.won", dahua: "penalties" };

type Someone = Pick<PlayerResult, "name" | "bot">;

/** Return a bot's character. Records name it in English. */
const characterOf = ({ name, bot }: Someone) =>
  bot && hasText(`character.${name.toLowerCase()}`) ? name.toLowerCase() : undefined;

export const playerName = (player: Someone) =>
  characterOf(player) ? t(`character.${characterOf(player)}`) : player.name;

const withLevel = (player: Someone) =>
  player.bot && hasText(`page.bot.${player.bot}`)
    ? t("study.bot", { name: playerName(player), level: t(`page.bot.${player.bot}`) })
    : playerName(player);

export const PlayerIcon = ({ player, seat }: { player: Someone; seat: number }) =>
  characterOf(player) ? <Portrait character={characterOf(player)} /> : <Cup player={seat} />;

export const when = (at: number) =>
  new Date(at).toLocaleString(language.value, {
    year: new Date(at).getFullYear() === new Date().getFullYear() ? undefined : "numeric",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "numeric",
  });

/** Return whether a match was lost by someone who was not behind, which only resigning does. */
function givenUp({ rules, finished, players }: SavedGame): boolean {
  const [winner, loser] = [...players].sort((a, b) => a.rank - b.rank);
  const decided = rules === "raven" && finished && winner && loser && winner.rank < loser.rank;
  return !!decided && loser.points >= winner.points;
}

function result(game: SavedGame): string {
  const { players, me, finished } = game;
  const own = players.find(({ name }) => name === me);
  if (!finished || !own) return t(finished ? "study.game.over" : "study.game.unfinished");
  const ahead = players.filter(({ rank }) => rank === 1);
  if (own.rank === 1) return t(ahead.length > 1 ? "study.game.tied" : "study.game.won");
  if (givenUp(game)) return t("study.game.resigned");
  const place = { rank: own.rank, players: players.length };
  return players.length === 2 ? t("study.game.lost") : t("study.game.place", place);
}

export const pointsInWords = ({ rules, lives }: SavedGame, count: number) =>
  t(POINTS[rules] ?? (lives ? "page.lives_left" : "study.points.dice"), { count });

function score(game: SavedGame, own?: PlayerResult, other?: PlayerResult): string {
  const { rules, rounds } = game;
  if (own?.rank === 1 && givenUp(game)) return t("study.game.they_resigned");
  if (!own || !rounds) return t("page.round", { round: rounds + 1 });
  return rules === "raven" ? `${own.points}–${other?.points}` : pointsInWords(game, own.points);
}

export function GameRow({ game, onClick }: { game: SavedGame; onClick: () => void }) {
  const own = game.players.find(({ name }) => name === game.me);
  const others = game.players.filter((player) => player !== own);
  const [first] = others;
  return (
    <Button class={css.game} onClick={onClick}>
      {first && <PlayerIcon player={first} seat={game.players.indexOf(first)} />}
      <span class={typography.who}>
        <bdi>{listing(others.map(withLevel))}</bdi>
        <small>{t(`preset.${game.rules}`)}</small>
        <small>{when(game.at)}</small>
      </span>
      <span class={typography.score}>
        <b>{game.open ? t("study.continue") : result(game)}</b>
        <small>{score(game, own, first)}</small>
      </span>
    </Button>
  );
}

export async function resume({ table }: SavedGame): Promise<void> {
  await restoreSeats(table?.code ?? "").catch(ignoreFailure);
  go(`/t/${table?.code}`);
}
