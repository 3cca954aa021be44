import { useState } from "preact/hooks";
import { FilePicker, textOf } from "../coach/FilePicker";
import { go } from "../router";
import { Button, SteadyButton } from "../ui/Button";
import { ErrorMessage } from "../ui/fields";
import { useTask } from "../ui/hooks";
import { Sheet } from "../ui/Sheet";
import { saveFile } from "../ui/share";
import { layout, typography } from "../ui/styles";
import { toast } from "../ui/toasts";
import { t } from "../words";
import { GameRow, PlayerIcon, playerName, pointsInWords, resume, when } from "./GameRow";
import { deleteGame, latest, type SavedGame, useHistory } from "./store";
import { exportHistory, HISTORY_KB, importHistory } from "./transfer";
import css from "./Games.module.css";

const AT_A_TIME = 25;

const dayOf = (at: number) => new Date(at).toISOString().slice(0, 10);

function GameSheet({ game, onClose }: { game: SavedGame; onClose: () => void }) {
  const record = useHistory((store) => store.get("records", game.id)).value;
  const [deleting, setDeleting] = useState(false);
  const { error, run } = useTask();
  const seat = game.players.findIndex(({ name }) => name === game.me);
  const rounds = t("study.game.rounds", { count: game.rounds });
  const review = () => go(`/review?saved=${encodeURIComponent(game.id)}&seat=${seat}`);
  const save = () => saveFile(`dicecup-${dayOf(game.at)}-${game.rules}.toml`, record ?? "");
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
              <b>{pointsInWords(game.rules, player.points)}</b>
            </span>
          </li>
        ))}
      </ol>
      <ErrorMessage error={error} />
      {game.open && <Button kind="gold" onClick={() => resume(game)} text={t("study.continue")} />}
      <div class={layout.pair}>
        <Button icon="chart" disabled={!record} onClick={review} text={t("page.review")} />
        <Button icon="download" disabled={!record} onClick={save} text={t("study.share")} />
      </div>
      {deleting && <p>{t("study.delete.about")}</p>}
      <SteadyButton
        kind={deleting ? "red" : "quiet"}
        meaning={deleting}
        onClick={() => (deleting ? run(() => deleteGame(game.id)) : setDeleting(true))}
        text={t(deleting ? "study.delete.sure" : "study.delete")}
      />
    </Sheet>
  );
}

function Transfer() {
  const { busy, error, run } = useTask();
  const save = async () => saveFile(`dicecup-${dayOf(Date.now())}.json`, await exportHistory());
  const load = async (file: File) => {
    toast(t("study.import.done", { count: await importHistory(await textOf(file, HISTORY_KB)) }));
  };
  return (
    <section class={layout.card}>
      <p class={typography.note}>{t("study.games.kept")}</p>
      <ErrorMessage error={error} />
      <div class={layout.pair}>
        <Button ignoreTaps={busy} onClick={() => run(save)} text={t("study.export")} />
        <FilePicker text={t("study.import")} onFile={(file) => run(() => load(file))} />
      </div>
    </section>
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
      <Transfer />
      {game && <GameSheet game={game} onClose={() => choose(undefined)} />}
    </>
  );
}
