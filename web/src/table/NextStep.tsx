// What follows a game against bots: the opponent's tell, a lesson, and the next one to play.

import type { TableView } from "../api/types";
import { useTransport } from "../api/useApi";
import { LESSONS, lessonCalledFor, lessonPath, lessonTitle } from "../coach/lessons";
import { hasWon, ladderGame, nextRung, RUNGS, rungAt } from "../home/ladder";
import { BOTS, LADDER, opponent, playComputer, rungInWords } from "../home/solo";
import { gameOf } from "../rules/setup";
import { Choice } from "../study/Choice";
import { useGrading } from "../study/grading";
import { useHistory } from "../study/store";
import { SteadyButton } from "../ui/Button";
import { useTask } from "../ui/hooks";
import { layout } from "../ui/styles";
import { toastError } from "../ui/toasts";
import { t } from "../words";
import { labelOf } from "./views";

type Props = { view: TableView };

/** Return the viewer's opponents, if they are all bots. */
function botsAgainst({ seats, you }: TableView) {
  const others = seats.filter((_, seat) => seat !== you?.seat);
  return you && others.every(({ bot }) => BOTS.includes(bot ?? "")) ? others : [];
}

function Lesson({ view: { code, game, rules } }: Props) {
  useGrading();
  const { value: saved } = useHistory(async (store) =>
    store.get("games", (await store.get("tables", code))?.games[game] ?? ""),
  );
  const graded = saved && !saved.stale && !saved.unread;
  const topic = graded && lessonCalledFor(rules.name, saved.sums ?? {});
  if (!topic) return null;
  const about = t("lesson.called_for");
  return (
    <Choice
      href={lessonPath(rules.name, topic)}
      icon="book"
      title={lessonTitle(topic)}
      about={about}
    />
  );
}

export function Takeaways({ view }: Props) {
  const [first, second] = botsAgainst(view);
  if (!first || !view.last_game?.rounds || view.last_game.game !== view.game) return null;
  const atTop = hasWon(view) && rungAt(view) === RUNGS[RUNGS.length - 1];
  return (
    <>
      {atTop && <p class={layout.card}>{t("ladder.top")}</p>}
      {!second && first.character && first.bot !== "master" && (
        <p class={layout.card}>
          <b>{t("ladder.tell", { name: labelOf(first) })}</b>
          {t(`character.${first.character}.about`)}
        </p>
      )}
      {LESSONS[view.rules.name] && <Lesson view={view} />}
    </>
  );
}

/** Return the opponents that a win leads to: the ladder's next, or else the next level. */
export function nextOpponents(view: TableView) {
  const [bots, rung] = [botsAgainst(view), rungAt(view)];
  if (!bots.length || !hasWon(view)) return undefined;
  if (rung) {
    const next = nextRung(view.rules.name);
    const game = ladderGame(view.rules.name);
    return next === rung ? undefined : { game, bots: [next], text: rungInWords(next) };
  }
  const bot = BOTS[Math.max(...bots.map(({ bot }) => BOTS.indexOf(bot ?? ""))) + 1];
  if (!bot) return undefined;
  const text = t("solo.play_level", { level: t(`page.bot.${bot}`) });
  return { game: gameOf(view.rules), bots: bots.map(() => ({ bot })), text, level: bot };
}

export function PlayNext({
  game,
  bots,
  text,
  level,
}: NonNullable<ReturnType<typeof nextOpponents>>) {
  const transport = useTransport();
  const { busy, run } = useTask();
  const play = () => {
    if (level && opponent.value !== LADDER) opponent.value = level;
    return playComputer(transport, game, bots).catch(toastError);
  };
  return <SteadyButton kind="gold" takesFocus busy={busy} onClick={() => run(play)} text={text} />;
}
