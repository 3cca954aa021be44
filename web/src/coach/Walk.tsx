// One round with its cups open, a call at a time.

import { useEffect, useRef } from "preact/hooks";
import { CallLabel } from "../dice/CallLabel";
import { lookOf, moveInWords, readBid } from "../dice/calls";
import { Dice } from "../dice/Die";
import { Name } from "../dice/Name";
import { PlayerTag } from "../dice/PlayerTag";
import { revealInWords } from "../dice/Reveal";
import { Stage } from "../dice/Stage";
import { Button } from "../ui/Button";
import { Dropdown } from "../ui/fields";
import { useKeys } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { classes, layout, typography } from "../ui/styles";
import { listing, say, t } from "../words";
import { ExploreButton } from "./Explorer";
import { lineOf } from "./line";
import { percent } from "./Meter";
import { Tip } from "./Mix";
import {
  gradeAt,
  lostBy,
  type Moment,
  ownGrades,
  type ReviewProps,
  type Round,
  revealStep,
} from "./review";
import { Headline, Instruction, ShowAnswer, Speech } from "./Speech";
import { Sign, Verdict } from "./Verdict";
import css from "./Walk.module.css";

interface Props extends ReviewProps {
  moment: Moment;
  /** The best call here has been tried for, or asked for. */
  answered: boolean;
  onAnswer: () => void;
}

type InRound = Props & { round: Round };

function OpenCups({ review, round, moment, onVisit }: InRound) {
  const { step } = moment;
  const { reveal, grades, played } = round;
  const look = lookOf(review.game.rules);
  const revealed = step === revealStep(round);
  const counts = reveal.cups.map((cup) => cup.counts);
  const truth = revealed ? { ...reveal, counts } : round.truths[step - 1];
  const moves = revealed ? played.moves : played.moves.slice(0, step);
  const seats = [...played.hands.keys()].filter((seat) => played.hands[seat]?.length);
  const crowd = seats.length > 6 ? "many" : seats.length > 2 ? "some" : "few";
  const longest = Math.max(5, ...played.hands.map((hand) => hand.length));
  return (
    <Stage class={classes(css.board, css[crowd])} style={{ "--dice": longest }}>
      <div class={css.head}>
        <Dropdown
          label={t("coaching.pick_round")}
          value={moment.round}
          choices={review.rounds.map((_, i) => [i, t("page.round", { round: i + 1 })])}
          onChange={(round) => onVisit({ round, step: 0 })}
        />
        {truth && (
          <p class={classes(layout.line, css.truth)}>
            <CallLabel call={truth.bid} look={look} />
            <span class={css.caption}>{t("page.reveal.found")}</span>
            <b>{truth.count}</b>
          </p>
        )}
      </div>
      <ul>
        {seats.map((seat) => {
          const last = moves.filter((move) => move.seat === seat).pop();
          const lost = revealed && lostBy(round, seat);
          const calling = grades[step - 1]?.seat === seat;
          return (
            <li key={seat} class={classes(css.cup, lost ? css.lost : calling && css.caller)}>
              <PlayerTag class={css.owner} seat={seat} name={review.game.names[seat]} lost={lost} />
              {last && !lost && (
                <span class={css.lastCall}>
                  {/* Only the call's first word: the steps below show a challenge in full. */}
                  <CallLabel call={last.call.split(" ")[0] ?? ""} look={look} />
                </span>
              )}
              <Dice
                class={css.dice}
                dice={played.hands[seat] ?? []}
                look={look}
                counts={truth?.counts[seat]}
                face={readBid(truth?.bid ?? "")?.face}
              />
            </li>
          );
        })}
      </ul>
    </Stage>
  );
}

function Steps({ review, round, moment, onVisit }: InRound) {
  const row = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const chip = row.current?.querySelector<HTMLElement>("[aria-pressed=true]");
    if (!row.current || !chip) return;
    row.current.scrollLeft = chip.offsetLeft - (row.current.clientWidth - chip.offsetWidth) / 2;
  }, [moment]);
  const calls = round.grades.map(({ seat, call, verdict }, move) => (
    <span key={move} class={css.step}>
      <Name seat={seat} name={review.game.names[seat]} />
      <CallLabel call={call} look={lookOf(review.game.rules)} bidClass={css.bid} />
      <Sign verdict={verdict} class={css.sign} />
    </span>
  ));
  return (
    <ol class={css.steps} ref={row} aria-label={t("coaching.calls")}>
      {[t("coaching.deal"), ...calls, t("coaching.reveal")].map((face, step) => (
        <li key={step}>
          <Button small pressed={step === moment.step} onClick={() => onVisit({ ...moment, step })}>
            {face}
          </Button>
        </li>
      ))}
    </ol>
  );
}

/** Return a sentence on how well a seat played the round, whoever won it. */
function roundSummary(round: Round, seat: number, name: string): string {
  const own = ownGrades(round, seat);
  if (!own.length) return "";
  const count = own.filter((grade) => grade.flagged).length;
  const result = lostBy(round, seat) ? "lost" : "won";
  return t(`coaching.round.${result}.${count ? "flagged" : "sound"}`, { name, count });
}

function CoachComment({ review, round, seat, moment, answered, onRetry, onAnswer }: InRound) {
  const { names, rules } = review.game;
  const name = names[seat] ?? "";
  const grade = gradeAt(review, moment);
  if (moment.step === 0) {
    const chance = round.chart[seat]?.[0];
    const kind = chance === undefined ? "out" : "chance";
    const why = round.played.shouted ? "aloud" : "long";
    const out = names.filter(
      (_, other) => other !== seat && round.played.hands[other]?.length === 0,
    );
    return (
      <>
        <p>{t(`coaching.deal.${kind}`, { name, percent: percent(chance ?? 0) })}</p>
        {out.length > 0 && <small>{t("coaching.deal.others_out", { names: listing(out) })}</small>}
        {!round.grades.length && <p>{t(`coaching.ungraded.${why}`)}</p>}
      </>
    );
  }
  if (!grade) {
    return (
      <>
        <Instruction>{revealInWords(round.reveal)}</Instruction>
        <p>{roundSummary(round, seat, name)}</p>
      </>
    );
  }
  const { hands, moves, palifico } = round.played;
  const before = {
    seat: grade.seat,
    turn: grade.seat,
    hand: hands[grade.seat] ?? [],
    dice: hands.map(({ length }) => length),
    bids: moves.slice(0, moment.step - 1),
    palifico,
  };
  return (
    <>
      <Headline text={moveInWords(names[grade.seat] ?? "", grade.call, lookOf(rules))}>
        <Verdict verdict={grade.verdict} />
      </Headline>
      {grade.cost && !answered ? (
        <>
          <p>{say(grade.cost)}</p>
          <div class={classes(layout.beside, css.choices)}>
            <Button small onClick={() => onRetry(moment)} text={t("coaching.retry")} />
            <ShowAnswer onClick={onAnswer} />
          </div>
        </>
      ) : (
        <>
          <p>{say(grade.comment)}</p>
          {grade.flagged && <p>{say(grade.why)}</p>}
          <Tip tip={grade.tip} />
          <div class={layout.line}>
            <small class={css.assumes}>
              {grade.by === "player" ? say(grade.assumes) : t(`coaching.by.${grade.by}`)}
            </small>
            <ExploreButton line={lineOf(rules, before, names)} />
          </div>
        </>
      )}
    </>
  );
}

export function Walk(props: Props) {
  const { review, moment, onVisit } = props;
  const round = review.rounds[moment.round] as Round;
  const [earlier, later] = [review.rounds[moment.round - 1], review.rounds[moment.round + 1]];
  const roundBefore = earlier && { round: moment.round - 1, step: 0 };
  const roundAfter = later && { round: moment.round + 1, step: 0 };
  const back = moment.step
    ? { ...moment, step: moment.step - 1 }
    : earlier && { round: moment.round - 1, step: revealStep(earlier) };
  const next = moment.step < revealStep(round) ? { ...moment, step: moment.step + 1 } : roundAfter;
  const to = (there?: Moment) => () => there && onVisit(there);
  useKeys({ arrowleft: to(back), arrowright: to(next), "[": to(roundBefore), "]": to(roundAfter) });
  return (
    <div class={classes(layout.stack, css.walk, props.class)}>
      <OpenCups {...props} round={round} />
      <Steps {...props} round={round} />
      <div class={classes(layout.foot, css.foot)}>
        <Speech class={css.speech}>
          <CoachComment {...props} round={round} />
        </Speech>
        <div class={classes(layout.beside, css.buttons)}>
          <Button icon="back" label={t("coaching.back")} disabled={!back} onClick={to(back)} />
          {/* The key brings the focus here when "Show the answer" goes. */}
          <Button
            key={props.answered}
            kind="gold"
            class={css.next}
            takesFocus
            disabled={!next}
            onClick={to(next)}
          >
            {t("coaching.next")}
            <Icon name="next" />
          </Button>
          <Button small disabled={!roundAfter} onClick={to(roundAfter)}>
            {t("coaching.round.after")}
          </Button>
        </div>
        <p class={classes(typography.note, typography.keys)}>{t("coaching.keys")}</p>
      </div>
    </div>
  );
}
