// "Try again from here": the position as its player saw it, and no answer until there is a try.

import { useState } from "preact/hooks";
import type { Attempt, Grade } from "../api/types";
import { useApi, useTransport } from "../api/useApi";
import { gameOf } from "../rules/setup";
import { YesOrNo } from "../ui/fields";
import { useTask } from "../ui/hooks";
import { t } from "../words";
import { Feedback, Task } from "./Attempt";
import { askCoach } from "./ask";
import { Practice } from "./Practice";
import { gradeAt, type Moment, pastOf, type Review } from "./review";
import { Pending } from "./Speech";

interface Props {
  review: Review;
  moment: Moment;
  onAnswer: () => void;
  onLeave: () => void;
}

export function Retry({ review, moment, onAnswer, onLeave }: Props) {
  const transport = useTransport();
  const { rules, names } = review.game;
  const then = gradeAt(review, moment) as Grade;
  const round = review.rounds[moment.round]?.played;
  const retry = { ...gameOf(rules), round, move: moment.step - 1 };
  const position = useApi<Attempt>("/review/retry", retry);
  const [feedback, setFeedback] = useState<{ tried?: Grade }>();
  const { error, run } = useTask();

  const show = (tried?: Grade | null) => {
    setFeedback({ tried: tried ?? undefined });
    onAnswer();
  };
  const onCall = (call: string) =>
    run(async () => {
      const body = { ...retry, past: pastOf(review.game, moment.round), call };
      show((await askCoach<Attempt>(transport, "/review/retry", body)).grade);
    });
  const finish = (done: boolean) => (done ? onLeave() : setFeedback(undefined));
  const spot = position.value?.spot;
  const task = t("coaching.retry.task", { name: names[then.seat] ?? "" });
  const attempt = spot && { spot, rules, names, error };
  return (
    <Practice title={t("coaching.retry.title", { round: moment.round + 1 })} onLeave={onLeave}>
      {!attempt && <Pending error={position.error} />}
      {attempt && !feedback && (
        <Task {...attempt} task={task} onCall={onCall} onPass={() => show()} />
      )}
      {attempt && feedback && (
        <Feedback {...attempt} grade={feedback.tried ?? then} tried={!!feedback.tried}>
          <YesOrNo no="coaching.retry.another" yes="coaching.retry.done" onPick={finish} />
        </Feedback>
      )}
    </Practice>
  );
}
