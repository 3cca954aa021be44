// A position in which to find the best call, and the coach's feedback on the attempt.

import type { ComponentChildren } from "preact";
import type { Grade } from "../api/types";
import { Answers } from "../dice/Answers";
import { callInWords, lookOf, moveInWords } from "../dice/calls";
import { SteadyButton } from "../ui/Button";
import { ErrorMessage } from "../ui/fields";
import { classes, layout, typography } from "../ui/styles";
import { say, t } from "../words";
import { ExploreButton } from "./Explorer";
import { lineOf } from "./line";
import { Mix } from "./Mix";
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
  /** The grade of the try, or of the call in the game if there was no try. */
  grade: Grade;
  tried: boolean;
  headline?: string;
  note?: string | undefined;
  children: ComponentChildren;
}

export function Feedback({ grade, tried, ...props }: FeedbackProps) {
  const { spot, rules } = props;
  const look = lookOf(rules);
  const call = callInWords(grade.call, look);
  const inMix = tried && grade.mix.some(([each]) => each === grade.call);
  return (
    <>
      <ClosedCups {...props} />
      <Speech>
        {tried && (
          <Headline text={props.headline ?? t("coaching.retry.tried", { call })}>
            <Verdict verdict={grade.verdict} />
          </Headline>
        )}
        {!inMix && <p>{say(tried ? grade.comment : grade.reason)}</p>}
        <p>{say(grade.why)}</p>
        {props.note && <small>{props.note}</small>}
      </Speech>
      <ErrorMessage error={props.error} />
      <OwnCup {...props} />
      <div class={classes(layout.card, css.mix)}>
        <Mix
          mix={grade.mix}
          look={look}
          mayWait={spot.turn !== spot.seat}
          marked={inMix ? grade.call : undefined}
        />
        <p class={typography.note}>{say(grade.assumes)}</p>
        <ExploreButton line={lineOf(rules, spot, props.names)} />
      </div>
      <div class={layout.foot}>{props.children}</div>
    </>
  );
}
