// "Try again from here": the position as its player saw it, and no answer until there is a try.

import { useState } from "preact/hooks";
import { request } from "../api/http";
import { useAnswer } from "../api/useAnswer";
import { callInWords, type Look, lookOf } from "../dice/calls";
import { CallLabel } from "../dice/Die";
import { gameOf } from "../rules/setup";
import { Button, SteadyButton } from "../ui/Button";
import { Problem } from "../ui/fields";
import { useTask } from "../ui/hooks";
import { say, t } from "../words";
import { Challenges, OwnCup, Picker, Practice, ShutCups } from "./Practice";
import { Meter, Speech, Thinking, Verdict } from "./parts";
import { gradeAt, type Place, type Review } from "./review";
import type { Attempt, Grade } from "./types";

interface Props {
  review: Review;
  place: Place;
  onAnswer: () => void;
}

function Comparison({ then, tried, look }: { then: Grade; tried?: Grade; look: Look }) {
  const row = (words: string, call: string | null, chance: number, main = false) => (
    <Meter chance={chance} main={main}>
      <small>{words}</small>
      {call ? <CallLabel call={call} look={look} /> : t("coaching.hint.silence")}
    </Meter>
  );
  return (
    <section class="card">
      <h3>{t("coaching.hint.calls")}</h3>
      <ul class="meters">
        {row(t("coaching.retry.best"), then.best, then.best_chance)}
        {tried && row(t("coaching.retry.yours"), tried.call, tried.win_chance, true)}
        {row(t("coaching.retry.then"), then.call, then.win_chance)}
      </ul>
    </section>
  );
}

export function Retry({ review, place, onAnswer }: Props) {
  const { rules, names } = review.game;
  const look = lookOf(rules);
  const then = gradeAt(review, place) as Grade;
  const round = review.rounds[place.round]?.played;
  const moment = { ...gameOf(rules), round, move: place.step - 1 };
  const position = useAnswer<Attempt>("/review/retry", moment);
  const [result, setResult] = useState<{ tried?: Grade }>();
  const { error, run } = useTask();

  const show = (tried?: Grade | null) => {
    setResult({ tried: tried ?? undefined });
    onAnswer();
  };
  const onCall = (call: string) =>
    run(async () => {
      const body = { ...moment, call };
      show((await request<Attempt>("/review/retry", { body, seconds: 20 })).grade);
    });
  const leave = () => history.back();
  const spot = position.answer?.spot;
  const title = t("coaching.retry.title", { round: place.round + 1 });
  if (!spot) {
    return (
      <Practice title={title} onLeave={leave}>
        {position.error ? <Problem error={position.error} /> : <Thinking />}
      </Practice>
    );
  }
  return (
    <Practice title={title} onLeave={leave}>
      <ShutCups spot={spot} rules={rules} names={names} />
      <Speech>
        {result ? (
          <>
            {result.tried && (
              <p class="headline">
                <span>
                  {t("coaching.retry.tried", { call: callInWords(result.tried.call, look) })}
                </span>
                <Verdict verdict={result.tried.verdict} />
              </p>
            )}
            <h3>{t("coaching.retry.advice")}</h3>
            <p>{say(then.reason)}</p>
          </>
        ) : (
          <>
            <p class="headline">
              <span>{t("coaching.retry.task", { name: names[spot.seat] ?? "" })}</span>
              <Button kind="small quiet" onClick={() => show()}>
                {t("coaching.answer")}
              </Button>
            </p>
            <ol class="bids-so-far" aria-label={t("page.history")}>
              {spot.bids.map(({ seat, call }, i) => (
                <li key={i}>
                  <bdi>{names[seat]}</bdi>
                  <CallLabel call={call} look={look} />
                </li>
              ))}
            </ol>
          </>
        )}
      </Speech>
      <Problem error={error} />
      {!result && <Challenges spot={spot} rules={rules} onCall={onCall} />}
      <OwnCup spot={spot} rules={rules} />
      {result ? (
        <>
          <Comparison then={then} tried={result.tried} look={look} />
          <div class="pair">
            <SteadyButton onClick={() => setResult(undefined)}>
              {t("coaching.retry.another")}
            </SteadyButton>
            <SteadyButton kind="gold" main onClick={leave}>
              {t("coaching.retry.done")}
            </SteadyButton>
          </div>
        </>
      ) : spot.turn === spot.seat ? (
        <Picker spot={spot} rules={rules} onCall={onCall} />
      ) : (
        <SteadyButton kind="gold" main onClick={() => show()}>
          {t("coaching.call.silence")}
        </SteadyButton>
      )}
    </Practice>
  );
}
