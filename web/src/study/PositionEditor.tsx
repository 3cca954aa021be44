// "Set up a position": a round from memory, with a grade for each of the player's calls.

import { useState } from "preact/hooks";
import type { PositionAnswer, Puzzle, Rulebook, RulesView } from "../api/types";
import { useApi } from "../api/useApi";
import { Advice } from "../coach/Advice";
import { ExploreButton } from "../coach/Explorer";
import { lineOf } from "../coach/line";
import { BidsSoFar, CallSheet, letterName, letterNames } from "../coach/Practice";
import { Headline, Pending } from "../coach/Speech";
import { Verdict } from "../coach/Verdict";
import { CupEditor } from "../dice/CupEditor";
import { callInWords, lookOf } from "../dice/calls";
import { GameButton } from "../rules/GameButton";
import type { Game } from "../rules/setup";
import { askToPersist } from "../storage";
import { Button } from "../ui/Button";
import { ErrorMessage, Select, Stepper, Switch } from "../ui/fields";
import { layout, typography } from "../ui/styles";
import { toastError } from "../ui/toasts";
import { say, t } from "../words";
import { readAddress, writeAddress } from "./setupAddress";
import { cardFor, NO_GAME, useHistory, writeHistory } from "./store";

interface Position {
  game: Game;
  hand: number[];
  /** The sizes of the other cups. One that is too big, or 0, stands for a full cup. */
  others: number[];
  calls: string[];
  /** If it is missing, the opener is whoever makes it the player's turn. */
  opener?: number;
  palifico: boolean;
}

function inAddress(): Position {
  const { game, hand, others, calls, opener, palifico } = readAddress();
  const sizes = others.length ? others.map(Number) : [0];
  const seat = [0, ...sizes].findIndex((_, i) => `${i}` === opener[0]);
  return { game, hand, others: sizes, calls, palifico, opener: seat < 0 ? undefined : seat };
}

const change = (changes: Partial<Position>) => writeAddress({ ...inAddress(), ...changes });

function Cups({ hand, others, palifico, rules }: Position & { rules: RulesView }) {
  const full = Number(rules.settings.dice);
  const seat = (count: number) => Array.from({ length: count }, (_, i) => others[i] ?? 0);
  return (
    <section class={layout.card}>
      <h3>{t("page.cup")}</h3>
      <CupEditor
        hand={hand}
        size={full}
        look={lookOf(rules)}
        onChange={(hand) => change({ hand })}
      />
      {rules.max_players > 2 && (
        <Stepper
          label={t("study.position.players")}
          value={others.length + 1}
          range={[2, rules.max_players]}
          onChange={(players) =>
            change({ others: seat(players - 1), calls: [], opener: undefined })
          }
        />
      )}
      {rules.loses_dice &&
        others.map((dice, i) => (
          <Stepper
            key={i}
            label={t("study.position.dice_of", { name: letterName(i + 1) })}
            value={dice}
            range={[1, full]}
            onChange={(size) => change({ others: others.map((was, j) => (j === i ? size : was)) })}
          />
        ))}
      {!!rules.settings.palifico && (
        <Switch
          label={t("study.position.palifico")}
          on={palifico}
          onChange={(palifico) => change({ palifico, calls: [] })}
        />
      )}
    </section>
  );
}

function KeepButton({ puzzle }: { puzzle: Puzzle }) {
  const card = cardFor(puzzle, { id: NO_GAME, at: Date.now() });
  const stored = useHistory((store) => store.get("cards", card.id), [card.id]).value;
  const kept = stored?.due !== undefined;
  const keep = () => {
    askToPersist();
    writeHistory(({ cards }) => cards.put(card)).catch(toastError);
  };
  return (
    <Button small icon={kept ? "check" : "plus"} disabled={kept} onClick={keep}>
      {t(kept ? "study.position.kept" : "study.position.keep")}
    </Button>
  );
}

type Answered = { answer: PositionAnswer; rules: RulesView };

function OwnCalls({ answer: { spot, own_calls }, rules }: Answered) {
  return own_calls.map(({ move, grade, puzzle }) => (
    <section key={move} class={layout.card}>
      <Headline text={t("study.position.called", { call: callInWords(grade.call, lookOf(rules)) })}>
        <Verdict verdict={grade.verdict} />
      </Headline>
      <p>{say(grade.comment)}</p>
      {grade.flagged && <p>{say(grade.why)}</p>}
      <div class={layout.pair}>
        {puzzle && <KeepButton puzzle={puzzle} />}
        <ExploreButton
          line={lineOf(
            rules,
            { ...spot, bids: spot.bids.slice(0, move), turn: 0 },
            letterNames(spot),
          )}
        />
      </div>
    </section>
  ));
}

function Bidding({ game, rules, ...position }: Position & { rules: RulesView }) {
  const { calls, others } = position;
  const { value: last, error } = useApi<PositionAnswer>("/position", { ...game, ...position });
  const [adding, setAdding] = useState<"on turn" | "cut in">();
  const opener = last?.spot.bids[0]?.seat ?? last?.spot.turn ?? 0;
  // The last response stays until the next arrives, so check that it is for this position.
  const fresh =
    !error &&
    last?.spot.bids.length === calls.length &&
    (opener === (position.opener ?? opener) || calls[0]?.includes(":")) &&
    String(last.spot.hand) === String([...position.hand].sort()) &&
    String(last.spot.dice.slice(1)) === String(others);
  const answer = fresh ? last : undefined;
  const names = [0, ...others].map((_, seat) => letterName(seat));
  const turn = answer?.next.turn ?? null;
  const setCalls = (calls: string[]) =>
    change({ calls, opener: answer ? opener : position.opener });
  const addTitle = t(turn ? "study.position.add.other" : "study.position.add", {
    name: names[turn ?? 0] ?? "",
  });
  return (
    <>
      <section class={layout.card}>
        <Select
          label={t("study.position.opener")}
          value={position.opener ?? opener}
          choices={[...names.entries()]}
          onChange={(opener) => change({ opener })}
        />
        {answer && <BidsSoFar spot={answer.spot} rules={rules} names={names} />}
        {!calls.length && <p class={typography.note}>{t("study.position.calls")}</p>}
        <div class={layout.pair}>
          <Button disabled={!calls.length} onClick={() => setCalls(calls.slice(0, -1))}>
            {t("study.position.bid_back")}
          </Button>
          <Button disabled={turn === null} onClick={() => setAdding("on turn")} text={addTitle} />
        </div>
        {!!turn && !!answer?.spot.legal.length && (
          <Button onClick={() => setAdding("cut in")} text={t("study.position.cut_in")} />
        )}
      </section>
      {answer && <OwnCalls answer={answer} rules={rules} />}
      {!!answer?.hint?.calls.length && (
        <section class={layout.card}>
          <h3>{t("study.position.now")}</h3>
          <Advice hint={answer.hint} rules={rules} names={names} />
          <ExploreButton line={lineOf(rules, answer.spot, names)} />
        </section>
      )}
      {!answer && <Pending error={error} />}
      {adding && answer && (
        <CallSheet
          title={adding === "cut in" ? t("study.position.cut_in") : addTitle}
          spot={adding === "cut in" ? answer.spot : answer.next}
          rules={rules}
          names={names}
          onCall={(call) => setCalls([...calls, adding === "cut in" ? `A: ${call}` : call])}
          onClose={() => setAdding(undefined)}
        />
      )}
    </>
  );
}

export function PositionEditor() {
  const asked = inAddress();
  const { value: answer, error } = useApi<Rulebook>("/rules", asked.game);
  const rules = answer?.rules;
  const full = Number(rules?.settings.dice);
  const sizes = asked.others.map((dice) => (rules?.loses_dice && dice <= full && dice) || full);
  const others = sizes.slice(0, (rules?.max_players ?? 2) - 1);
  const position = { ...asked, hand: asked.hand.slice(0, full), others };
  const whole = position.hand.length >= (rules?.loses_dice ? 1 : full);
  return (
    <>
      <GameButton
        game={asked.game}
        rules={error ? undefined : rules}
        onChange={(game) => change({ game, calls: [], opener: undefined, palifico: false })}
      />
      <ErrorMessage error={error} />
      {rules && <Cups {...position} rules={rules} />}
      {rules && whole && <Bidding key={JSON.stringify(asked.game)} {...position} rules={rules} />}
    </>
  );
}
