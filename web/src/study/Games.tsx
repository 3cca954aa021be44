import { useState } from "preact/hooks";
import { useTransport } from "../api/useApi";
import { dayOf } from "../days";
import { go } from "../router";
import { lastTable } from "../table/savedSeats";
import { Button, LinkButton, SteadyButton } from "../ui/Button";
import { ErrorMessage, Warning } from "../ui/fields";
import { useTask } from "../ui/hooks";
import { SaveRecord } from "../ui/SaveRecord";
import { Sheet, SheetButton } from "../ui/Sheet";
import { layout, typography } from "../ui/styles";
import { t } from "../words";
import { deleteForGood, leavesFriends } from "./deleting";
import { countsWithFriends } from "./friends";
import { GameRow, PlayerIcon, playerName, pointsInWords, resume, when } from "./GameRow";
import { AllFriends } from "./Rivalries";
import { latest, type SavedGame, useHistory } from "./store";
import { Transfer } from "./Transfer";
import css from "./Games.module.css";

const AT_A_TIME = 25;

function GameSheet({ game, onClose }: { game: SavedGame; onClose: () => void }) {
  const record = useHistory((store) => store.get("records", game.id)).value;
  const [deleting, setDeleting] = useState(false);
  const transport = useTransport();
  const { busy, error, run } = useTask();
  const seat = game.players.findIndex(({ name }) => name === game.me);
  const rounds = t("study.game.rounds", { count: game.rounds });
  const review = () => go(`/review?saved=${encodeURIComponent(game.id)}&seat=${seat}`);
  const code = lastTable(); // where friends may start a rematch
  const ranked = [...game.players].sort((a, b) => a.rank - b.rank);
  return (
    <Sheet title={t(`preset.${game.rules}`)} onClose={onClose}>
      <p class={typography.note}>{`${when(game.at)} · ${rounds}`}</p>
      <ol class={css.standings}>
        {ranked.map((player) => (
          <li key={player.name} class={layout.line}>
            <span class={typography.rank}>{player.rank}</span>
            <PlayerIcon player={player} seat={game.players.indexOf(player)} />
            <span class={typography.who}>
              <bdi>{playerName(player)}</bdi>
              {player.bot && <small>{t(`page.bot.${player.bot}`)}</small>}
            </span>
            <span class={typography.score}>
              <b>{pointsInWords(game, player.points)}</b>
            </span>
          </li>
        ))}
      </ol>
      <ErrorMessage error={error} />
      {game.open && <Button kind="gold" onClick={() => resume(game)} text={t("study.continue")} />}
      {!game.open && code && code === game.table?.code && countsWithFriends(game) && (
        <LinkButton href={`/t/${code}`} text={t("page.table.back", { code })} />
      )}
      <div class={layout.pair}>
        <Button icon="chart" disabled={!record} onClick={review} text={t("page.review")} />
        <SaveRecord
          text={t("study.share")}
          fileName={`dicecup-${dayOf(game.at)}-${game.rules}.toml`}
          load={async () => record ?? ""}
          disabled={!record}
        />
      </div>
      {deleting && <p>{t("study.delete.about")}</p>}
      {deleting && leavesFriends(game) && <Warning>{t("study.delete.shared")}</Warning>}
      <SteadyButton
        kind={deleting ? "red" : "quiet"}
        meaning={deleting}
        busy={busy}
        onClick={() => (deleting ? run(() => deleteForGood(transport, game)) : setDeleting(true))}
        text={t(deleting ? "study.delete.sure" : "study.delete")}
      />
    </Sheet>
  );
}

export function Games() {
  const [shown, setShown] = useState(AT_A_TIME);
  const [chosen, choose] = useState<string>();
  const { value: found, error } = useHistory(
    async (store) => ({
      games: (await latest(store, "at", shown)).filter(({ rules }) => rules),
      count: await store.count("games"),
    }),
    [shown],
  );
  if (!found || error) return <ErrorMessage error={error} />;
  const game = found.games.find(({ id }) => id === chosen);
  return (
    <>
      <p class={typography.note}>
        {found.count ? t("study.games.count", { count: found.count }) : t("study.games.none")}
      </p>
      {(found.count > shown || found.games.some(countsWithFriends)) && (
        <SheetButton icon="smile" title={t("study.friends")}>
          <AllFriends />
        </SheetButton>
      )}
      <ol class={layout.tight}>
        {found.games.map((game) => (
          <li key={game.id}>
            <GameRow game={game} onClick={() => choose(game.id)} />
          </li>
        ))}
      </ol>
      {found.count > shown && (
        <Button onClick={() => setShown(shown * 2)} text={t("study.games.more")} />
      )}
      <LinkButton href="/review" icon="chart" text={t("study.review_record")} />
      <Transfer />
      {game && <GameSheet game={game} onClose={() => choose(undefined)} />}
    </>
  );
}
