// A turn with no table behind it, for the lesson and for trying a moment again.

import type { ComponentChildren } from "preact";
import type { RulesView, Spot } from "../api/types";
import { Answers } from "../dice/Answers";
import { BidPicker, type BidPickerProps } from "../dice/BidPicker";
import { CallLabel } from "../dice/CallLabel";
import { Cup } from "../dice/Cup";
import { lookOf, readBid } from "../dice/calls";
import { Facts, Wilds } from "../dice/Facts";
import { OpenTray } from "../dice/MyCup";
import { Name } from "../dice/Name";
import { CallBubble, Piece, Plate } from "../dice/Seat";
import { Stage } from "../dice/Stage";
import { ChallengeButton, Strip } from "../dice/Strip";
import { IconButton, SteadyButton } from "../ui/Button";
import { LanguagePicker } from "../ui/fields";
import { Header } from "../ui/Header";
import { useKeys } from "../ui/hooks";
import { Sheet } from "../ui/Sheet";
import { classes, layout } from "../ui/styles";
import { t } from "../words";
import css from "./Practice.module.css";

export interface SpotProps {
  spot: Spot;
  rules: RulesView;
  names: string[];
}

type PracticeProps = { title: string; about?: string; onLeave: () => void };

export function Practice(props: PracticeProps & { children: ComponentChildren }) {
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
      <main class={classes(layout.stack, css.main)}>{props.children}</main>
    </div>
  );
}

/** The cloth of a `Practice`, which takes whatever height is left. */
export function PracticeStage(props: { label?: string; children: ComponentChildren }) {
  return <Stage scrolls class={css.stage} {...props} />;
}

const standingBid = (spot: Spot) => spot.bids.filter(({ call }) => readBid(call)).pop();

export const seatLetter = (seat: number) => String.fromCharCode(65 + seat);

/** Return the name of a puzzle's seat: "You", then B, C and so on. */
export const letterName = (seat: number) => (seat ? seatLetter(seat) : t("study.you"));
export const letterNames = (spot: Spot) => spot.dice.map((_, seat) => letterName(seat));

export function BidsSoFar({ spot, rules, names }: SpotProps) {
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
export function ClosedCups({ spot, rules, names }: SpotProps) {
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

export function OwnCup(props: SpotProps & { counts?: boolean[]; face?: number }) {
  const { spot, rules, counts, face } = props;
  return (
    <OpenTray class={css.tray} dice={spot.hand} look={lookOf(rules)} counts={counts} face={face} />
  );
}

type OnCall = { onCall: (call: string) => void };

/** Every legal call that is not a bid. */
export function Challenges(props: SpotProps & OnCall & { ringed?: boolean }) {
  const { spot, rules, names, ringed, onCall } = props;
  const exact = spot.legal.includes("exact");
  useKeys({ e: () => exact && onCall("exact") });
  return (
    <Strip>
      <ChallengeButton
        round={spot}
        look={lookOf(rules)}
        names={names}
        step={spot.bids.length}
        ringed={ringed}
        closesOnCall
        onCall={onCall}
      />
      {exact && <SteadyButton onClick={() => onCall("exact")} text={t("coaching.call.exact")} />}
    </Strip>
  );
}

type PickerProps = Omit<SpotProps, "names"> & OnCall & Pick<BidPickerProps, "pointAt" | "onChange">;

export function Picker({ spot, rules, onCall, ...lesson }: PickerProps) {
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

/** Asks for any call that a seat may make. */
export function CallSheet({
  title,
  onClose,
  ...props
}: SpotProps & OnCall & { title: string; onClose: () => void }) {
  const { spot } = props;
  const answering = spot.legal.includes("accept");
  const onCall = (call: string) => {
    onClose();
    props.onCall(call);
  };
  return (
    <Sheet title={title} onClose={onClose}>
      {answering && (
        <Answers said={title} legal={spot.legal} stakes={spot.stakes} onCall={onCall} />
      )}
      {!answering && spot.bids.length > 0 && <Challenges {...props} onCall={onCall} />}
      {spot.legal.some(readBid) && <Picker spot={spot} rules={props.rules} onCall={onCall} />}
    </Sheet>
  );
}
