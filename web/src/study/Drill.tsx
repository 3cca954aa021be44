// A set of puzzles, one after another. The first answer to each is the one that counts.

import { useState } from "preact/hooks";
import type { ApiError } from "../api/requests";
import type { Posed } from "../api/types";
import { useApi, useTransport } from "../api/useApi";
import { Feedback, Task } from "../coach/Attempt";
import { askCoach } from "../coach/ask";
import { letterNames, Practice } from "../coach/Practice";
import { Pending, Speech } from "../coach/Speech";
import { Sign } from "../coach/Verdict";
import { go, urlOf } from "../router";
import { Button, SteadyButton } from "../ui/Button";
import { CopyText } from "../ui/CopyText";
import { useTask } from "../ui/hooks";
import { Sheet } from "../ui/Sheet";
import { shareLink } from "../ui/share";
import { classes, layout, typography } from "../ui/styles";
import { useLoad } from "../ui/useLoad";
import { t } from "../words";
import { dailyStreak } from "./done";
import { type Exercise, lastDaily, openSet } from "./sets";
import css from "./Drill.module.css";

type Marked = NonNullable<Posed["marked"]>;

const RIGHT = { verdict: "best", sign: "✓" } as const;
const WRONG = { verdict: "blunder", sign: "✕" } as const;

interface Props {
  exercise: Exercise;
  onMarked: (marked?: Marked) => Promise<unknown>;
  onNext: () => void;
}

function Solving({ exercise: { puzzle, card }, onMarked, onNext }: Props) {
  const transport = useTransport();
  const posed = useApi<Posed>("/study/puzzle", { puzzle });
  const [marked, setMarked] = useState<Marked>();
  const { error, run } = useTask();
  const onCall = (call: string) =>
    run(async () => {
      const body = { puzzle, call, streak: card?.streak };
      const marked = (await askCoach<Posed>(transport, "/study/puzzle", body)).marked as Marked;
      setMarked(marked);
      await onMarked(marked);
    });
  if (!posed.value) {
    const refused = (posed.error as ApiError | undefined)?.status === 422;
    return (
      <>
        <Pending error={posed.error} />
        {refused && <Button onClick={() => onMarked().then(onNext)} text={t("drill.next")} />}
      </>
    );
  }
  const { spot, rules } = posed.value;
  const attempt = { spot, rules, names: letterNames(spot), error };
  if (!marked) {
    const task = t("drill.task", { game: t(`preset.${rules.name}`) });
    return <Task {...attempt} task={task} onCall={onCall} />;
  }
  const comesBack = marked.days ? t("drill.back", { count: marked.days }) : t("drill.learnt");
  return (
    <Feedback
      {...attempt}
      grade={marked.grade}
      tried
      headline={t(marked.right ? "drill.right" : "drill.wrong")}
      note={card && comesBack}
    >
      <SteadyButton kind="gold" takesFocus onClick={onNext} text={t("drill.next")} />
    </Feedback>
  );
}

/** The streak, and the day's result to pass on. It shows no puzzle and no answer. */
function ShareDaily(props: { game: string }) {
  const [copying, setCopying] = useState(false);
  const { day, game, marks } = lastDaily(props.game);
  const streak = t("drill.streak", { count: Math.max(dailyStreak(), 1) });
  const url = urlOf(`/drills?set=daily&game=${game}`);
  const squares = marks.map((right) => (right ? "🟩" : "⬜")).join("");
  const score = `${squares} ${marks.filter(Boolean).length}/${marks.length} · ${streak}`;
  const text = `${t("drill.share", { game: t(`preset.${game}`), day })}\n${score}`;
  const share = async () => setCopying(!(await shareLink(url, text)));
  return (
    <>
      <h2 class={typography.centred}>{streak}</h2>
      <SteadyButton icon="share" onClick={share} text={t("study.share")} />
      {copying && (
        <Sheet title={t("study.share")} onClose={() => setCopying(false)}>
          <CopyText load={async () => `${text}\n${url}`} about={t("drill.share.about")} />
        </Sheet>
      )}
    </>
  );
}

type Which = { name: string; game: string };

function Score({ name, game, marks, onMore }: Which & { marks: boolean[]; onMore: () => void }) {
  const score = { right: marks.filter(Boolean).length, count: marks.length };
  const summary = t(name === "daily" ? "drill.daily.done" : "drill.score", score);
  return (
    <div class={classes(layout.stack, css.score)}>
      <ol>
        {marks.map((right, i) => (
          <li key={i}>
            <Sign {...(right ? RIGHT : WRONG)} label={t(right ? "drill.right" : "drill.wrong")} />
          </li>
        ))}
      </ol>
      <Speech>
        <p>{marks.length ? summary : t("drill.mistakes.clear")}</p>
      </Speech>
      {name === "daily" && <ShareDaily game={game} />}
      {name !== "daily" && marks.length > 0 && (
        <SteadyButton onClick={onMore} text={t("drill.more")} />
      )}
      <SteadyButton kind="gold" takesFocus onClick={leave} text={t("drill.done")} />
    </div>
  );
}

const leave = () => go("/drills");

export function Drill({ name, game }: Which) {
  const transport = useTransport();
  const [{ at, marks }, setProgress] = useState({ at: 0, marks: [] as boolean[] });
  const load = async (signal: AbortSignal) => {
    const set = await openSet(transport, name, game, signal);
    setProgress({ at: set.marks.length, marks: set.marks });
    return set;
  };
  const { value: set, error, reload } = useLoad(load);
  const exercise = set?.exercises[at];
  const about =
    set && exercise && t("drill.place", { number: at + 1, count: set.exercises.length });
  return (
    <Practice title={t(`drill.${name}`)} about={about} onLeave={leave}>
      {!set && <Pending error={error} onRetry={reload} />}
      {set && !exercise && <Score name={name} game={game} marks={marks} onMore={reload} />}
      {set && exercise && (
        <Solving
          key={at}
          exercise={exercise}
          onMarked={(marked) => {
            const all = [...marks, !!marked?.right];
            setProgress({ at, marks: all });
            return set.save(all, exercise, marked);
          }}
          onNext={() => setProgress((progress) => ({ ...progress, at: at + 1 }))}
        />
      )}
    </Practice>
  );
}
