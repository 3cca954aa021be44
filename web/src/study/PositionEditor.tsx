// "Set up a position". The position is kept in the address, so it can be reloaded and shared.

import { useState } from "preact/hooks";
import type { PositionAnswer, Rulebook, RulesView } from "../api/types";
import { useApi } from "../api/useApi";
import { Advice } from "../coach/Advice";
import { BidsSoFar, letterNames, Picker } from "../coach/Practice";
import { Pending } from "../coach/Speech";
import { FaceRow } from "../dice/BidPicker";
import { lookOf } from "../dice/calls";
import { Dice } from "../dice/Die";
import { address, go } from "../router";
import { RulesForm, useDraft } from "../rules/RulesForm";
import { type Game, setupIn } from "../rules/setup";
import { Button } from "../ui/Button";
import { ErrorMessage, Stepper, Switch } from "../ui/fields";
import { Sheet, SheetFoot } from "../ui/Sheet";
import { classes, layout, typography } from "../ui/styles";
import { t } from "../words";
import css from "./PositionEditor.module.css";

interface Position {
  game: Game;
  hand: number[];
  /** The sizes of the other cups. One that is too big, or 0, stands for a full cup. */
  others: number[];
  calls: string[];
  palifico: boolean;
}

function inAddress(): Position {
  const query = new URLSearchParams(address.value.searchParams);
  const [hand, others, calls, palifico] = ["hand", "others", "calls", "short"].map((name) => {
    const listed = query.get(name)?.split(",").filter(Boolean) ?? [];
    query.delete(name);
    return listed;
  });
  const { rules = "raven", settings = {} } = setupIn(query) ?? {};
  return {
    game: { rules, settings },
    hand: hand?.filter((die) => /^[1-6]$/.test(die)).map(Number) ?? [],
    others: others?.length ? others.map(Number) : [0],
    calls: calls ?? [],
    palifico: !!palifico?.length,
  };
}

function change(changes: Partial<Position>): void {
  const { game, hand, others, calls, palifico } = { ...inAddress(), ...changes };
  const all = { rules: game.rules, ...game.settings, hand, others, calls, short: palifico || "" };
  const pairs = Object.entries(all).map(([name, value]) => [name, String(value)]);
  const place = scrollY;
  go(`/position?${new URLSearchParams(pairs.filter(([, value]) => value))}`, { replace: true });
  scrollTo(0, place);
}

function Cups({ hand, others, palifico, rules }: Position & { rules: RulesView }) {
  const [look, full] = [lookOf(rules), Number(rules.settings.dice)];
  const seat = (count: number) => Array.from({ length: count }, (_, i) => others[i] ?? 0);
  return (
    <section class={layout.card}>
      <h3>{t("page.cup")}</h3>
      <div class={classes(layout.row, css.cup)}>
        {hand.length > 0 && <Dice class={css.dice} dice={hand} look={look} />}
        {!hand.length && <p>{t("study.position.hand")}</p>}
      </div>
      <FaceRow
        class={css.faces}
        look={look}
        chosen={undefined}
        allows={() => hand.length < full}
        onPick={(face) => change({ hand: [...inAddress().hand, face].slice(0, full) })}
      />
      <Button small disabled={!hand.length} onClick={() => change({ hand: hand.slice(0, -1) })}>
        {t("study.position.die_back")}
      </Button>
      {rules.max_players > 2 && (
        <Stepper
          label={t("study.position.players")}
          value={others.length + 1}
          range={[2, rules.max_players]}
          onChange={(players) => change({ others: seat(players - 1), calls: [] })}
        />
      )}
      {rules.loses_dice &&
        others.map((dice, i) => (
          <Stepper
            key={i}
            label={t("study.position.dice_of", { name: String.fromCharCode(66 + i) })}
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

function Bidding({ game, rules, ...position }: Position & { rules: RulesView }) {
  const { calls } = position;
  const { value: answer, error } = useApi<PositionAnswer>("/position", { ...game, ...position });
  const [adding, setAdding] = useState(false);
  const add = (call: string) => {
    setAdding(false);
    change({ calls: [...calls, call] });
  };
  // The last response stays until the next arrives, so check that it is for this position.
  const fresh =
    !error &&
    answer?.spot.bids.length === calls.length &&
    String(answer.spot.hand) === String([...position.hand].sort()) &&
    String(answer.spot.dice.slice(1)) === String(position.others);
  const names = fresh ? letterNames(answer.spot) : [];
  return (
    <>
      <section class={layout.card}>
        <h3>{t("page.history")}</h3>
        {fresh && <BidsSoFar spot={answer.spot} rules={rules} names={names} />}
        <p class={typography.note}>{t("study.position.calls")}</p>
        <div class={layout.pair}>
          <Button disabled={!calls.length} onClick={() => change({ calls: calls.slice(0, -1) })}>
            {t("study.position.bid_back")}
          </Button>
          <Button disabled={!fresh} onClick={() => setAdding(true)}>
            {t("study.position.add")}
          </Button>
        </div>
      </section>
      {fresh && (
        <section class={layout.card}>
          <Advice hint={answer.hint} rules={rules} names={names} />
        </section>
      )}
      {!fresh && <Pending error={error} />}
      {adding && fresh && (
        <Sheet title={t("study.position.add")} onClose={() => setAdding(false)}>
          <Picker spot={answer.spot} rules={rules} onCall={add} />
        </Sheet>
      )}
    </>
  );
}

export function PositionEditor() {
  const asked = inAddress();
  const [choosing, setChoosing] = useState(false);
  const { value: answer, error } = useApi<Rulebook>("/rules", asked.game);
  const rules = answer?.rules;
  const full = Number(rules?.settings.dice);
  const sizes = asked.others.map((dice) => (rules?.loses_dice && dice <= full && dice) || full);
  const others = sizes.slice(0, (rules?.max_players ?? 2) - 1);
  const position = { ...asked, hand: asked.hand.slice(0, full), others };
  const whole = position.hand.length >= (rules?.loses_dice ? 1 : full);
  return (
    <>
      <Button kind="choice" onClick={() => setChoosing(true)}>
        {rules && !error && t(`preset.${rules.name}`)}
        <small>{t("study.position.rules")}</small>
      </Button>
      <ErrorMessage error={error} />
      {rules && <Cups {...position} rules={rules} />}
      {rules && whole && <Bidding key={JSON.stringify(asked.game)} {...position} rules={rules} />}
      {choosing && <RulesSheet game={asked.game} onClose={() => setChoosing(false)} />}
    </>
  );
}

function RulesSheet(props: { game: Game; onClose: () => void }) {
  const draft = useDraft(props.game);
  const keep = async () => {
    const game = await draft.settled();
    props.onClose();
    if (game !== props.game) change({ game, calls: [], palifico: false });
  };
  return (
    <Sheet title={t("study.game")} tall onClose={props.onClose}>
      <RulesForm draft={draft} />
      <SheetFoot>
        <Button kind="gold" onClick={keep} text={t("drill.done")} />
      </SheetFoot>
    </Sheet>
  );
}
