// A turn with no table behind it, for the lesson and for trying a moment again.

import type { ComponentChildren, ComponentProps } from "preact";
import { useState } from "preact/hooks";
import type { RulesView } from "../api/types";
import { BidPicker } from "../dice/BidPicker";
import { ChallengeSheet } from "../dice/ChallengeSheet";
import { Cup } from "../dice/Cup";
import { lookOf, readBid, stakeOf } from "../dice/calls";
import { CallLabel, Dice, Die } from "../dice/Die";
import { Name } from "../dice/Name";
import { Button, IconButton, SteadyButton } from "../ui/Button";
import { LanguagePicker } from "../ui/fields";
import { useKeys, useSettled } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { t } from "../words";
import type { Spot } from "./types";
import "./practice.css";

interface SpotProps {
  spot: Spot;
  rules: RulesView;
}

export function Practice(props: {
  title: string;
  about?: string;
  onLeave: () => void;
  children: ComponentChildren;
}) {
  return (
    <div class="practice">
      <header class="bar">
        <IconButton icon="back" label={t("coaching.leave")} onClick={props.onLeave} />
        <h1>
          {props.title}
          {props.about && <small>{props.about}</small>}
        </h1>
        <LanguagePicker />
      </header>
      <main>{props.children}</main>
    </div>
  );
}

const standingBid = (spot: Spot) => spot.bids.filter(({ call }) => readBid(call)).pop();

/** Return names for a puzzle's seats: "You", then B, C and so on. */
export const letterNames = (spot: Spot) =>
  spot.dice.map((_, seat) => (seat ? String.fromCharCode(65 + seat) : t("study.you")));

export function BidsSoFar({ spot, rules, names }: SpotProps & { names: string[] }) {
  return (
    <ol class="bids-so-far" aria-label={t("page.history")}>
      {spot.bids.map(({ seat, call }, i) => (
        <li key={i}>
          <Name seat={seat} name={names[seat]} />
          <CallLabel call={call} look={lookOf(rules)} />
        </li>
      ))}
    </ol>
  );
}

/** The other seats, cups down, each with its last call. */
export function ClosedCups({ spot, rules, names }: SpotProps & { names: string[] }) {
  const look = lookOf(rules);
  const seats = spot.dice.map((_, i) => (spot.seat + 1 + i) % spot.dice.length);
  const others = seats.filter((seat) => spot.dice[seat] && seat !== spot.seat);
  const wilds = `page.${spot.wild ? "wild" : "plain"}.${rules.ravens ? "ravens" : "ones"}`;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, by keyboard too
    <section class="stage" aria-label={t("page.table")} tabIndex={0}>
      <ul class={`shut-cups ${others.length > 3 ? "many" : others.length > 1 ? "some" : "few"}`}>
        {others.map((seat) => {
          const last = spot.bids.filter((move) => move.seat === seat).pop();
          const count = spot.dice[seat] ?? 0;
          return (
            <li key={seat}>
              <span class="plate">
                <Name seat={seat} name={names[seat]} />
                <span class="points" role="img" aria-label={t("coaching.hidden_dice", { count })}>
                  <Icon name="die" />
                  {count}
                </span>
              </span>
              <span class="piece">
                <Cup player={seat} />
                {last && (
                  <span
                    key={last.call}
                    class={last === standingBid(spot) ? "bubble standing" : "bubble"}
                  >
                    <CallLabel call={last.call} look={look} />
                  </span>
                )}
              </span>
            </li>
          );
        })}
      </ul>
      <p class="facts">
        <span>{t("page.dice_in_play", { count: spot.dice.reduce((a, b) => a + b) })}</span>
        <span class={spot.wild ? "wilds" : "wilds ended"}>
          <Die face={1} look={look} />
          {t(wilds)}
        </span>
        {spot.direction < 0 && <span>{t("coaching.anticlockwise")}</span>}
        {spot.stake > 1 && <span>{t("page.stake.of", { stake: spot.stake })}</span>}
      </p>
    </section>
  );
}

export function OwnCup(
  props: SpotProps & { counts?: boolean[] | undefined; face?: number | undefined },
) {
  const { spot, rules, counts, face } = props;
  return (
    <section class="tray" aria-label={t("page.cup")} style={{ "--dice": spot.hand.length }}>
      <Dice dice={spot.hand} look={lookOf(rules)} counts={counts} face={face} rolled />
    </section>
  );
}

interface CallProps extends SpotProps {
  onCall: (call: string) => void;
}

/** Every legal call that is not a bid. */
export function Challenges({
  spot,
  rules,
  names,
  ringed,
  onCall,
}: CallProps & { names: string[]; ringed?: boolean }) {
  const [asking, setAsking] = useState(false);
  const settled = useSettled(spot.bids.length);
  const stakes = spot.legal.filter(stakeOf);
  const exact = spot.legal.includes("exact");
  const challenge = () => {
    if (!stakes[0] || !settled) return;
    if (stakes.length > 1) setAsking(true);
    else onCall(stakes[0]);
  };
  const stake = (call: string) => {
    setAsking(false);
    onCall(call);
  };
  useKeys({ c: challenge, e: () => exact && onCall("exact") });
  const bid = standingBid(spot)?.call;
  return (
    <div class="strip">
      <Button
        kind="red challenge"
        disabled={!stakes.length}
        ignoreTaps={!settled}
        ringed={ringed}
        onClick={challenge}
      >
        {t("page.challenge")}
      </Button>
      {exact && (
        <SteadyButton onClick={() => onCall("exact")}>{t("coaching.call.exact")}</SteadyButton>
      )}
      {asking && bid && (
        <ChallengeSheet
          bid={bid}
          look={lookOf(rules)}
          calls={stakes}
          bids={spot.bids}
          names={names}
          stakes={spot.stakes}
          onCall={stake}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}

export function Picker({
  spot,
  rules,
  onCall,
  ...lesson
}: CallProps & Pick<ComponentProps<typeof BidPicker>, "pointAt" | "onChange">) {
  const bounce = spot.legal.find((call) => readBid(call)?.reverse);
  return (
    <BidPicker
      reverse={!!bounce}
      bounceStake={spot.bids.length ? spot.stakes[bounce ?? ""] : undefined}
      legal={spot.legal}
      look={lookOf(rules)}
      zhai={rules.settings.wilds === "zhai"}
      wild={spot.wild}
      onesEndWilds={spot.ones_end_wilds}
      placeholder={t("page.bid.none")}
      onBid={onCall}
      {...lesson}
    />
  );
}
