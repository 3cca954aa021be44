// A set of puzzles, one after another. The first answer to each is the one that counts.

import { useState } from "preact/hooks";
import type { ApiError } from "../api/errors";
import { useApi } from "../api/useApi";
import { useTransport } from "../api/useTransport";
import { Feedback, Task } from "../coach/Attempt";
import { askCoach } from "../coach/ask";
import { letterNames, Practice } from "../coach/Practice";
import { Speech, Thinking } from "../coach/Speech";
import { Sign } from "../coach/Verdict";
import { go } from "../router";
import { Button, SteadyButton } from "../ui/Button";
import { classes } from "../ui/classes";
import { ErrorMessage } from "../ui/fields";
import { useTask } from "../ui/hooks";
import { useLoad } from "../ui/useLoad";
import { t } from "../words";
import { type Exercise, openSet } from "./sets";
import type { Posed } from "./types";
import layout from "../ui/layout.module.css";
import css from "./Drill.module.css";

type Marked = NonNullable<Posed["marked"]>;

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
        {posed.error ? <ErrorMessage error={posed.error} /> : <Thinking />}
        {refused && <Button onClick={() => onMarked().then(onNext)}>{t("drill.next")}</Button>}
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
      tried={marked.grade}
      about={marked.grade}
      headline={t(marked.right ? "drill.right" : "drill.wrong")}
      note={card && comesBack}
    >
      <SteadyButton kind="gold" takesFocus onClick={onNext}>
        {t("drill.next")}
      </SteadyButton>
    </Feedback>
  );
}

function Score({ name, marks, onMore }: { name: string; marks: boolean[]; onMore: () => void }) {
  const score = { right: marks.filter(Boolean).length, count: marks.length };
  return (
    <div class={classes(layout.stack, css.score)}>
      <ol>
        {marks.map((right, i) => (
          <li key={i}>
            <Sign
              verdict={right ? "best" : "blunder"}
              label={t(right ? "drill.right" : "drill.wrong")}
            >
              {right ? "✓" : "✕"}
            </Sign>
          </li>
        ))}
      </ol>
      <Speech>
        <p>
          {marks.length
            ? t(name === "daily" ? "drill.daily.done" : "drill.score", score)
            : t("drill.mistakes.clear")}
        </p>
      </Speech>
      {name !== "daily" && marks.length > 0 && (
        <SteadyButton onClick={onMore}>{t("drill.more")}</SteadyButton>
      )}
      <SteadyButton kind="gold" takesFocus onClick={leave}>
        {t("drill.done")}
      </SteadyButton>
    </div>
  );
}

const leave = () => go("/drills", { replace: true });

export function Drill({ name }: { name: string }) {
  const transport = useTransport();
  const [{ at, marks }, setProgress] = useState({ at: 0, marks: [] as boolean[] });
  const {
    value: set,
    error,
    reload,
  } = useLoad(async (signal) => {
    const set = await openSet(transport, name, signal);
    setProgress({ at: set.marks.length, marks: set.marks });
    return set;
  });
  const exercise = set?.exercises[at];
  const about =
    set && exercise && t("drill.place", { number: at + 1, count: set.exercises.length });
  return (
    <Practice title={t(`drill.${name}`)} about={about} onLeave={leave}>
      {!set && (error ? <ErrorMessage error={error} /> : <Thinking />)}
      {!!error && <Button onClick={reload}>{t("coaching.ask_again")}</Button>}
      {set && !exercise && <Score name={name} marks={marks} onMore={reload} />}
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
