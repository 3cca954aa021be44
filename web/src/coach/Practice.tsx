// A turn with no table behind it, for the lesson and for trying a moment again.

import type { ComponentChildren, ComponentProps } from "preact";
import { useState } from "preact/hooks";
import type { RulesView } from "../api/types";
import { BidPicker } from "../dice/BidPicker";
import { CallLabel } from "../dice/CallLabel";
import { ChallengeSheet } from "../dice/ChallengeSheet";
import { Cup } from "../dice/Cup";
import { lookOf, readBid, stakeOf } from "../dice/calls";
import { Dice } from "../dice/Die";
import { Facts, Wilds } from "../dice/Facts";
import { OpenTray } from "../dice/MyCup";
import { Name } from "../dice/Name";
import { CallBubble, Piece, Plate } from "../dice/Seat";
import { Stage } from "../dice/Stage";
import { ChallengeButton, Strip } from "../dice/Strip";
import { IconButton, SteadyButton } from "../ui/Button";
import { classes } from "../ui/classes";
import { LanguagePicker } from "../ui/fields";
import { Header } from "../ui/Header";
import { useKeys, useSettled } from "../ui/hooks";
import { t } from "../words";
import type { Spot } from "./types";
import css from "./Practice.module.css";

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
    <div class={css.practice}>
      <Header>
        <IconButton icon="back" label={t("coaching.leave")} onClick={props.onLeave} />
        <h1>
          {props.title}
          {props.about && <small>{props.about}</small>}
        </h1>
        <LanguagePicker />
      </Header>
      <main class={css.main}>{props.children}</main>
    </div>
  );
}

/** The cloth of a `Practice`, which takes whatever height is left. */
export function PracticeStage(props: { label?: string; children: ComponentChildren }) {
  return <Stage scrolls class={css.stage} {...props} />;
}

const standingBid = (spot: Spot) => spot.bids.filter(({ call }) => readBid(call)).pop();

/** Return names for a puzzle's seats: "You", then B, C and so on. */
export const letterNames = (spot: Spot) =>
  spot.dice.map((_, seat) => (seat ? String.fromCharCode(65 + seat) : t("study.you")));

export function BidsSoFar({ spot, rules, names }: SpotProps & { names: string[] }) {
  return (
    <ol class={css.bids} aria-label={t("page.history")}>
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
  const crowd = others.length > 3 ? "many" : others.length > 1 ? "some" : "few";
  return (
    <PracticeStage label={t("page.table")}>
      <ul class={classes(css.cups, css[crowd])}>
        {others.map((seat) => {
          const last = spot.bids.filter((move) => move.seat === seat).pop();
          const standing = last === standingBid(spot);
          const count = spot.dice[seat] ?? 0;
          return (
            <li key={seat}>
              <Plate
                seat={seat}
                name={names[seat]}
                icon="die"
                points={count}
                pointsInWords={t("coaching.hidden_dice", { count })}
                compact={crowd !== "few"}
              />
              <Piece>
                <Cup player={seat} class={css.cup} />
                {last && (
                  <CallBubble
                    key={last.call}
                    call={last.call}
                    look={look}
                    standing={standing}
                    class={classes(standing && css.standing)}
                  />
                )}
              </Piece>
            </li>
          );
        })}
      </ul>
      <Facts dice={spot.dice.reduce((a, b) => a + b)} class={css.facts}>
        <Wilds rules={rules} wild={spot.wild} />
        {spot.direction < 0 && <span>{t("coaching.anticlockwise")}</span>}
        {spot.stake > 1 && <span>{t("page.stake.of", { stake: spot.stake })}</span>}
      </Facts>
    </PracticeStage>
  );
}

export function OwnCup(
  props: SpotProps & { counts?: boolean[] | undefined; face?: number | undefined },
) {
  const { spot, rules, counts, face } = props;
  return (
    <OpenTray class={css.tray} dice={spot.hand.length}>
      <Dice dice={spot.hand} look={lookOf(rules)} counts={counts} face={face} rolled />
    </OpenTray>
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
    <Strip>
      <ChallengeButton
        disabled={!stakes.length}
        ignoreTaps={!settled}
        ringed={ringed}
        onClick={challenge}
      />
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
    </Strip>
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
