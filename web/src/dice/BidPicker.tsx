import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, type ButtonProps } from "../ui/Button";
import { Switch } from "../ui/fields";
import { useKeys, useSettled } from "../ui/hooks";
import { classes, layout } from "../ui/styles";
import { t } from "../words";
import { type Bid, bidInWords, callInWords, FACES, faceInWords, type Look, readBid } from "./calls";
import { Die } from "./Die";
import css from "./BidPicker.module.css";

const COUNTS_IN_VIEW = 6;

/** What the player has tapped so far, which may not be a legal bid. */
interface Picked {
  face?: number;
  count?: number;
  zhai?: boolean;
  reverse?: boolean;
}

function prefer(bids: Bid[], test: (bid: Bid) => boolean): Bid[] {
  const kept = bids.filter(test);
  return kept.length ? kept : bids;
}

/** Return the legal bid nearest to what was picked, and those that differ from it only in count. */
function nearestBid(bids: Bid[], picked: Picked, zhai: boolean) {
  let near = prefer(bids, (bid) => bid.face === picked.face);
  near = prefer(near, (bid) => bid.zhai === (picked.zhai ?? zhai));
  near = prefer(near, (bid) => bid.reverse === !!picked.reverse);
  near = prefer(near, (bid) => bid.face !== 1); // ones are special, so never the default
  near = [...near].sort((a, b) => a.count - b.count);
  const otherCounts = near.filter((bid) => bid.face === near[0]?.face);
  const chosen = otherCounts.find((bid) => bid.count === picked.count) ?? otherCounts[0];
  return { otherCounts, chosen };
}

export function FaceRow(props: {
  look: Look;
  chosen: number | undefined;
  ringed?: number;
  class?: string;
  allows?: (face: number) => boolean;
  onPick: (face: number) => void;
}) {
  return (
    <fieldset class={classes(css.faces, props.class)} aria-label={t("page.bid.face")}>
      {FACES.map((face) => (
        <Button
          key={face}
          class={css.face}
          label={faceInWords(face, props.look)}
          pressed={face === props.chosen}
          ringed={face === props.ringed}
          disabled={props.allows?.(face) === false}
          onClick={() => props.onPick(face)}
        >
          <Die face={face} look={props.look} outline={face !== props.chosen} />
        </Button>
      ))}
    </fieldset>
  );
}

export const CountButton = (props: ButtonProps) => <Button class={css.count} {...props} />;

export type PickerControl = "face" | "zhai" | "count" | "confirm";

export interface BidPickerProps {
  /** The legal calls, of which the bids are offered. With no bids, the picker is disabled. */
  legal: string[];
  look: Look;
  /** Show the zhai switch. */
  zhai?: boolean;
  /** Show the button that turns the direction of play. */
  reverse?: boolean;
  /** What would be at stake after a bounce, if it costs anything. */
  bounceStake?: number;
  /** Ones are wild now. */
  wild?: boolean;
  onesEndWilds?: boolean;
  /** Taps are ignored for a moment after this changes. */
  step?: unknown;
  /** What the button says while there is no bid to make. */
  placeholder?: ComponentChildren;
  /** For a lesson: ring one control on the way to `bid`. */
  pointAt?: { control: PickerControl; bid: Bid };
  /** Called with the bid that the button would make, at first and whenever it changes. */
  onChange?: (bid: Bid | undefined) => void;
  onBid: (call: string) => void;
}

export function BidPicker({ legal, look, wild = true, pointAt, ...props }: BidPickerProps) {
  const [picked, setPicked] = useState<Picked>({});
  const settled = useSettled(props.step);
  const bids = legal.flatMap((call) => readBid(call) ?? []);
  const { otherCounts, chosen } = nearestBid(bids, picked, !wild);
  const allows = (face: number) => bids.some((bid) => bid.face === face);
  const alike = bids.filter((bid) => bid.face === chosen?.face);
  const canSwitch = alike.some((bid) => bid.zhai !== chosen?.zhai);
  const canReverse = alike.some((bid) => bid.reverse && bid.zhai === chosen?.zhai);

  const amend = (change: Picked) =>
    chosen && setPicked({ ...picked, face: chosen.face, ...change });
  const pickFace = (face: number) => allows(face) && amend({ face });
  const switchZhai = () => canSwitch && amend({ zhai: !chosen?.zhai });
  const switchReverse = () => canReverse && amend({ reverse: !chosen?.reverse });
  const step = (by: number) => {
    const next = chosen && otherCounts[otherCounts.indexOf(chosen) + by];
    if (next) amend({ count: next.count });
  };
  const confirm = () => chosen && settled && props.onBid(chosen.call);
  useKeys({
    ...Object.fromEntries(FACES.map((face) => [face, () => pickFace(face)])),
    arrowright: () => step(1),
    arrowup: () => step(1),
    arrowleft: () => step(-1),
    arrowdown: () => step(-1),
    z: switchZhai,
    r: switchReverse,
    b: confirm,
  });

  // Keep the picks through other people's calls, and clear them when the turn ends.
  useEffect(() => {
    if (!chosen) setPicked({});
  }, [!chosen]);

  useLayoutEffect(() => props.onChange?.(chosen), [chosen?.call]);

  const counts = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Move the focus to a choice made by key, or Enter would press the old choice and undo it.
    const group = document.activeElement?.closest(`.${css.picker} fieldset`);
    group?.querySelector<HTMLElement>("[aria-pressed=true]")?.focus({ preventScroll: true });
    const row = counts.current;
    const chip = row?.querySelector<HTMLElement>("[aria-pressed=true]");
    if (!row || !chip) return;
    const least = chip.offsetLeft + chip.offsetWidth - row.clientWidth;
    row.scrollLeft = Math.min(Math.max(row.scrollLeft, least), chip.offsetLeft);
  }, [chosen?.call]);

  const ringed = (control: PickerControl) =>
    pointAt?.control === control ? pointAt.bid : undefined;
  const stake = props.bounceStake;
  const reversal = stake ? t("page.bid.bounces", { stake }) : t("page.bid.reverses");
  const endsWilds = wild && chosen && (chosen.zhai || (chosen.face === 1 && props.onesEndWilds));
  return (
    <div class={css.picker}>
      <FaceRow
        look={look}
        chosen={chosen?.face}
        ringed={ringed("face")?.face}
        allows={allows}
        onPick={pickFace}
      />
      <fieldset aria-label={t("page.bid.count")}>
        <div
          class={css.counts}
          ref={counts}
          onWheel={(event) => event.currentTarget.scrollBy(event.deltaY, 0)}
        >
          {Array.from({ length: Math.max(otherCounts.length, COUNTS_IN_VIEW) }, (_, i) => {
            const bid = otherCounts[i];
            return (
              <CountButton
                key={i}
                label={bid ? callInWords(bid.call, look) : t("page.bid.blank", { place: i + 1 })}
                pressed={!!bid && bid === chosen}
                disabled={!bid}
                ringed={!!bid && bid.count === ringed("count")?.count}
                tabIndex={bid === chosen && (bid || i === 0) ? 0 : -1}
                onClick={() => bid && amend({ count: bid.count })}
              >
                {bid?.count}
              </CountButton>
            );
          })}
        </div>
      </fieldset>
      <p class={layout.unseen} role="status">
        {chosen && picked.face && callInWords(chosen.call, look)}
      </p>
      <div class={classes(layout.beside, props.reverse && css.full)}>
        {props.zhai && (
          <Switch
            class={css.zhai}
            label={t("page.zhai")}
            on={chosen?.zhai ?? !wild}
            disabled={!canSwitch}
            ringed={!!ringed("zhai")}
            onChange={switchZhai}
          />
        )}
        {props.reverse && (
          <Button
            class={css.reverse}
            icon="reverse"
            pressed={!!chosen?.reverse}
            disabled={!canReverse}
            onClick={switchReverse}
            text={t("page.reverse")}
          />
        )}
        <Button
          kind="gold"
          class={css.confirm}
          disabled={!chosen}
          ringed={!!ringed("confirm")}
          ignoreTaps={!settled}
          takesFocus
          onClick={confirm}
        >
          {chosen && <span>{t("page.bid", { bid: bidInWords(chosen, look) })}</span>}
          {!chosen && props.placeholder}
          {endsWilds && <small>{t("page.bid.ends_wilds")}</small>}
          {chosen?.fei && <small>{t("page.bid.restores_wilds")}</small>}
          {chosen?.reverse && <small>{reversal}</small>}
        </Button>
      </div>
    </div>
  );
}
