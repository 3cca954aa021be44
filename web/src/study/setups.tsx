// What the explorer and "Set up a position" share: an address that holds it all, and its controls.

import { useState } from "preact/hooks";
import type { RulesView } from "../api/types";
import { FaceRow } from "../dice/BidPicker";
import type { Look } from "../dice/calls";
import { Dice } from "../dice/Die";
import { address, go } from "../router";
import { RulesForm, useDraft } from "../rules/RulesForm";
import { type Game, setupIn } from "../rules/setup";
import { Button } from "../ui/Button";
import { Sheet, SheetFoot } from "../ui/Sheet";
import { classes, layout } from "../ui/styles";
import { t } from "../words";
import css from "./setups.module.css";

const LISTS = ["hand", "others", "cups", "calls", "short", "opener", "seat"] as const;
type Lists = Record<(typeof LISTS)[number], string[]>;

/** Return the address's game, and its other parameters, each as a list. */
export function readAddress() {
  const query = new URLSearchParams(address.value.searchParams);
  const lists = {} as Lists;
  for (const name of LISTS) {
    lists[name] = query.get(name)?.split(",").filter(Boolean) ?? [];
    query.delete(name);
  }
  const { rules = "raven", settings = {} } = setupIn(query) ?? {};
  const hand = lists.hand.filter((die) => /^[1-6]$/.test(die)).map(Number);
  return { ...lists, game: { rules, settings }, hand, palifico: lists.short.length > 0 };
}

type Values = Partial<Record<keyof Lists, unknown>> & { game: Game; palifico: boolean };

export function pathWith(pathname: string, { game, palifico, ...lists }: Values): string {
  const all = { rules: game.rules, ...game.settings, ...lists, short: palifico || "" };
  const pairs = Object.entries(all).map(([name, value]) => [
    name,
    value === undefined ? "" : String(value),
  ]);
  return `${pathname}?${new URLSearchParams(pairs.filter(([, value]) => value))}`;
}

export function writeAddress(values: Values): void {
  const place = scrollY;
  go(pathWith(address.value.pathname, values), { replace: true });
  scrollTo(0, place);
}

interface CupProps {
  hand: number[];
  /** The most dice that it may hold. */
  size: number;
  look: Look;
  onChange: (hand: number[]) => void;
}

export function CupEditor({ hand, size, look, onChange }: CupProps) {
  return (
    <>
      <div class={classes(layout.row, css.cup)}>
        {hand.length > 0 && <Dice class={css.dice} dice={hand} look={look} />}
        {!hand.length && <p>{t("study.position.hand")}</p>}
      </div>
      <FaceRow
        class={css.faces}
        look={look}
        chosen={undefined}
        allows={() => hand.length < size}
        onPick={(face) => onChange([...hand, face])}
      />
      <Button small disabled={!hand.length} onClick={() => onChange(hand.slice(0, -1))}>
        {t("study.position.die_back")}
      </Button>
    </>
  );
}

type GameProps = { game: Game; onChange: (game: Game) => void };

function RulesSheet(props: GameProps & { onClose: () => void }) {
  const draft = useDraft(props.game);
  const keep = async () => {
    const game = await draft.settled();
    props.onClose();
    if (game !== props.game) props.onChange(game);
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

/** Names the game, and opens the form that changes it. */
export function GameButton({ rules, ...props }: GameProps & { rules?: RulesView }) {
  const [choosing, setChoosing] = useState(false);
  return (
    <>
      <Button kind="choice" onClick={() => setChoosing(true)}>
        {rules && t(`preset.${rules.name}`)}
        <small>{t("study.position.rules")}</small>
      </Button>
      {choosing && <RulesSheet {...props} onClose={() => setChoosing(false)} />}
    </>
  );
}
