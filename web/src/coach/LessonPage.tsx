import { useEffect, useState } from "preact/hooks";
import type { Lesson, LessonStep, RulesView } from "../api/types";
import { useApi, useTransport } from "../api/useApi";
import type { PickerControl } from "../dice/BidPicker";
import { CallLabel } from "../dice/CallLabel";
import { type Bid, callInWords, lookOf, readBid, stakeOf } from "../dice/calls";
import { Reveal, revealInWords } from "../dice/Reveal";
import { nextRung } from "../home/ladder";
import { playLadder, rungInWords } from "../home/solo";
import { address, go, previousScreen } from "../router";
import { isDone, markDone } from "../study/done";
import { chosenGame } from "../study/myGame";
import { SteadyButton } from "../ui/Button";
import { ErrorMessage } from "../ui/fields";
import { useTask } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { classes, layout } from "../ui/styles";
import { say, t } from "../words";
import { LESSONS, lessonPath, lessonTitle } from "./lessons";
import { Challenges, ClosedCups, OwnCup, Picker, Practice, PracticeStage } from "./Practice";
import { Instruction, Pending, Speech } from "./Speech";
import css from "./LessonPage.module.css";

/** Return the control that takes the picker one tap from `picked` towards `bid`. */
function nextControl(bid: Bid, picked: Bid | undefined): PickerControl {
  if (picked?.face !== bid.face) return "face";
  if (picked.zhai !== bid.zhai) return "zhai";
  return picked.count === bid.count ? "confirm" : "count";
}

function instruction(task: string, picked: Bid | undefined, ravens: boolean): string {
  const [bid, stake] = [readBid(task), stakeOf(task)];
  if (!bid) return t(`lesson.do.${stake > 1 ? "stake" : "challenge"}`, { stake });
  const control = nextControl(bid, picked);
  if (control === "face" && ravens && bid.face === 1) return t("lesson.do.raven");
  return t(`lesson.do.${control}`, { face: bid.face, number: bid.count });
}

function Step(props: { step: LessonStep; rules: RulesView; names: string[]; onDone: () => void }) {
  const { step, rules, names, onDone } = props;
  const [wrongCall, setWrongCall] = useState<{ step: string; call: string }>();
  const [picked, setPicked] = useState<Bid>();
  const { spot, task, bid } = step;
  const wanted = readBid(task ?? "");
  const look = lookOf(rules);
  const key = step.text.code;
  const position = { spot: task ? spot : { ...spot, legal: [] }, rules, names };
  const said =
    task && wrongCall?.step === key
      ? t("lesson.other_call", {
          call: callInWords(wrongCall.call, look),
          task: callInWords(task, look),
        })
      : say(step.text);
  const onCall = (call: string) => (call === task ? onDone() : setWrongCall({ step: key, call }));
  return (
    <>
      <ClosedCups {...position} />
      <Speech>
        <p>{said}</p>
        {task && <Instruction>{instruction(task, picked, rules.ravens)}</Instruction>}
      </Speech>
      <Challenges {...position} ringed={!!task && !wanted} onCall={onCall} />
      <OwnCup {...position} counts={step.counts ?? undefined} face={readBid(bid ?? "")?.face} />
      {task ? (
        <Picker
          key={key}
          spot={spot}
          rules={rules}
          pointAt={wanted && { control: nextControl(wanted, picked), bid: wanted }}
          onChange={setPicked}
          onCall={onCall}
        />
      ) : (
        <div class={css.interlude}>
          <p class={classes(css.exhibit, !bid && css.ladder)}>
            {(bid ? [bid] : spot.bids.map(({ call }) => call)).map((call) => (
              <CallLabel key={call} call={call} look={look} />
            ))}
          </p>
          <SteadyButton kind="gold" takesFocus meaning={key} onClick={onDone}>
            {t("lesson.next")}
            <Icon name="next" />
          </SteadyButton>
        </div>
      )}
    </>
  );
}

/** Go back to the table whose result offered the lesson, or else to the list. */
function leave(): void {
  const from = previousScreen();
  go(from?.startsWith("/t/") ? from : "/lesson");
}

type Which = { game: string; topic: string };

/** After the first lesson comes a game. After the others comes the next lesson, while there is one. */
function Onward({ game, topic }: Which) {
  const transport = useTransport();
  const { busy, error, run } = useTask();
  const next =
    topic !== "first" &&
    LESSONS[game]?.slice(1).find((each) => each !== topic && !isDone("lesson", game, each));
  const onward = () =>
    next ? go(lessonPath(game, next), { replace: true }) : run(() => playLadder(transport, game));
  return (
    <>
      <ErrorMessage error={error} />
      <SteadyButton kind="gold" takesFocus busy={busy} onClick={onward}>
        {next ? t("lesson.onward", { lesson: lessonTitle(next) }) : rungInWords(nextRung(game))}
      </SteadyButton>
    </>
  );
}

function Ending({ lesson, names, game, topic }: Which & { lesson: Lesson; names: string[] }) {
  useEffect(() => {
    markDone("lesson", game, topic);
    chosenGame.value ||= game;
  }, []);
  // The learner has no name to put in the usual sentence, and always wins.
  const text = lesson.reveal.text.map((line) =>
    line.code === "reveal.wins_round" ? { code: "coaching.lesson.won", params: {} } : line,
  );
  const reveal = { ...lesson.reveal, text };
  const look = lookOf(lesson.rules);
  return (
    <>
      <PracticeStage>
        <Reveal reveal={reveal} names={names} look={look} on="stage" hideChallenge />
      </PracticeStage>
      <Speech>
        <p class={layout.unseen} role="alert">
          {revealInWords(reveal)}
        </p>
        <p>{say(lesson.moral)}</p>
      </Speech>
      <Onward game={game} topic={topic} />
    </>
  );
}

export function GuidedRound({ game, topic }: Which) {
  const names = [t("study.you"), t("lesson.first"), t("lesson.second")];
  const { value: lesson, error } = useApi<Lesson>("/lesson", { rules: game, topic, names });
  const asked = Number.parseInt(address.value.searchParams.get("step") ?? "", 10) || 1;
  const done = Math.min(Math.max(asked - 1, 0), lesson?.steps.length ?? 0);
  const onDone = () => go(`${lessonPath(game, topic)}&step=${done + 2}`, { replace: true });
  const step = lesson?.steps[done];
  const about = lesson && t("lesson.step", { step: done + 1, steps: lesson.steps.length + 1 });
  return (
    <Practice
      title={topic === "first" ? t(`preset.${game}`) : lessonTitle(topic)}
      about={about}
      onLeave={leave}
    >
      {!lesson && <Pending error={error} />}
      {lesson && !step && <Ending {...{ lesson, names, game, topic }} />}
      {lesson && step && <Step step={step} rules={lesson.rules} names={names} onDone={onDone} />}
    </Practice>
  );
}
