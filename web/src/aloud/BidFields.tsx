// A shouted bid in two taps: its face, which also says whether ones were wild, and its count.

import { useState } from "preact/hooks";
import type { TableView } from "../api/types";
import { CountButton, FaceRow } from "../dice/BidPicker";
import { lookOf } from "../dice/calls";
import { IconButton } from "../ui/Button";
import { typography } from "../ui/styles";
import { t } from "../words";
import { type EnteredBid, onesInWords } from "./entry";
import css from "./BidFields.module.css";

const CELLS = 12;

function Counts(props: { dice: number; chosen?: number; onPick: (count: number) => void }) {
  const { dice, chosen } = props;
  const shown = dice > CELLS ? CELLS - 2 : dice;
  const within = (first: number) => Math.max(1, Math.min(first, dice - shown + 1));
  // Bids end near a third of the dice in play, and zhai bids near a sixth.
  const [first, setFirst] = useState(() => within((chosen ?? Math.round(dice / 3)) - 4));
  const pager = (by: number, icon: "minus" | "plus", code: string) =>
    shown < dice && (
      <IconButton
        kind="quiet"
        icon={icon}
        label={t(code)}
        disabled={within(first + by) === first}
        onClick={() => setFirst(within(first + by))}
      />
    );
  return (
    <fieldset class={css.counts} aria-label={t("page.bid.count")}>
      {pager(-shown, "minus", "aloud.counts.lower")}
      {Array.from({ length: shown }, (_, i) => first + i).map((count) => (
        <CountButton key={count} pressed={count === chosen} onClick={() => props.onPick(count)}>
          {count}
        </CountButton>
      ))}
      {pager(shown, "plus", "aloud.counts.higher")}
    </fieldset>
  );
}

export function BidFields(props: {
  view: TableView;
  dice: number;
  bid: EnteredBid;
  onChange: (bid: EnteredBid) => void;
}) {
  const { view, dice, bid, onChange } = props;
  const { wilds } = view.rules.settings;
  const canEnd = wilds === "zhai" || wilds === "until_bid";
  const faces = (wild: boolean) => (
    <fieldset class={css.ones} key={wild}>
      {canEnd && <legend class={typography.note}>{t(onesInWords(view, wild))}</legend>}
      <FaceRow
        look={lookOf(view.rules)}
        chosen={!canEnd || bid.wild === wild ? bid.face : undefined}
        allows={(face) => !(canEnd && wild && face === 1)}
        onPick={(face) => onChange({ ...bid, face, wild })}
      />
    </fieldset>
  );
  return (
    <>
      {(canEnd ? [true, false] : [true]).map(faces)}
      <Counts dice={dice} chosen={bid.count} onPick={(count) => onChange({ ...bid, count })} />
    </>
  );
}
