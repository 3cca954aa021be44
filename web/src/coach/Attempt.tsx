// A position in which to find the best call, and the coach's feedback on the attempt.

import type { ComponentChildren } from "preact";
import type { Grade } from "../api/types";
import { Answers } from "../dice/Answers";
import { CallLabel } from "../dice/CallLabel";
import { callInWords, lookOf, moveInWords } from "../dice/calls";
import { SteadyButton } from "../ui/Button";
import { ErrorMessage } from "../ui/fields";
import { classes, layout } from "../ui/styles";
import { say, t } from "../words";
import { Meter, Meters } from "./Meter";
import { BidsSoFar, Challenges, ClosedCups, OwnCup, Picker, type SpotProps } from "./Practice";
import { Headline, ShowAnswer, Speech } from "./Speech";
import { Verdict } from "./Verdict";
import css from "./Attempt.module.css";

interface TaskProps extends SpotProps {
  error?: unknown;
  task: string;
  onCall: (call: string) => void;
  /** Asks for the answer without a try. */
  onPass?: () => void;
}

function Calls(props: TaskProps) {
  const { spot, rules, names, onCall, onPass } = props;
  const last = spot.bids[spot.bids.length - 1];
  if (last && spot.legal.includes("accept")) {
    const said = moveInWords(names[last.seat] ?? "", last.call, lookOf(rules));
    return (
      <>
        <OwnCup {...props} />
        <Answers said={said} legal={spot.legal} stakes={spot.stakes} onCall={onCall} />
      </>
    );
  }
  return (
    <>
      <Challenges {...props} />
      <OwnCup {...props} />
      {spot.turn === spot.seat ? (
        <Picker spot={spot} rules={rules} onCall={onCall} />
      ) : (
        <SteadyButton kind="gold" takesFocus onClick={onPass} text={t("coaching.call.silence")} />
      )}
    </>
  );
}

export function Task(props: TaskProps) {
  const { error, task, onPass } = props;
  return (
    <>
      <ClosedCups {...props} />
      <Speech>
        <Headline text={task}>{onPass && <ShowAnswer onClick={onPass} />}</Headline>
        <BidsSoFar {...props} />
      </Speech>
      <ErrorMessage error={error} />
      <Calls {...props} />
    </>
  );
}

interface FeedbackProps extends SpotProps {
  error?: unknown;
  /** Any grade of this position, for the best call and its reasons. */
  about: Grade;
  tried?: Grade | undefined;
  /** The call that was made in the game. */
  then?: Grade;
  headline?: string;
  note?: string | undefined;
  children: ComponentChildren;
}

export function Feedback({ about, tried, then, ...props }: FeedbackProps) {
  const look = lookOf(props.rules);
  const call = tried ? callInWords(tried.call, look) : "";
  const row = (words: string, call: string | null, chance: number, main = false) => (
    <Meter chance={chance} main={main}>
      <small class={css.whose}>{words}</small>
      {call ? <CallLabel call={call} look={look} /> : t("coaching.hint.silence")}
    </Meter>
  );
  // A wrong stake wins as often as the right one, so the bars alone would not explain its grade.
  const unexplained = tried?.flagged && !tried.given_away;
  return (
    <>
      <ClosedCups {...props} />
      <Speech>
        {tried && (
          <Headline text={props.headline ?? t("coaching.retry.tried", { call })}>
            <Verdict verdict={tried.verdict} />
          </Headline>
        )}
        {unexplained && <p>{say(tried.comment)}</p>}
        <h3>{t("coaching.retry.advice")}</h3>
        <p>{say(about.why ?? about.reason)}</p>
        {props.note && <small>{props.note}</small>}
      </Speech>
      <ErrorMessage error={props.error} />
      <OwnCup {...props} />
      <section class={classes(layout.card, css.chances)}>
        <h3>{t("coaching.hint.calls")}</h3>
        <Meters>
          {row(t("coaching.retry.best"), about.best, about.best_chance)}
          {tried && row(t("coaching.retry.yours"), tried.call, tried.win_chance, true)}
          {then && row(t("coaching.retry.then"), then.call, then.win_chance)}
        </Meters>
      </section>
      {props.children}
    </>
  );
}
