// Rounds bid out loud: entering how one ended, confirming that, and correcting it.

import { useState } from "preact/hooks";
import type { ShoutView, TableView } from "../api/types";
import { FaceRow } from "../dice/BidPicker";
import { challengeFor, lookOf, moveInWords, readBid, stakeOf } from "../dice/calls";
import { Button, SteadyButton } from "../ui/Button";
import { Form, Select, Stepper, Switch } from "../ui/fields";
import { useTask } from "../ui/hooks";
import { Sheet } from "../ui/Sheet";
import { listing, sentences, t } from "../words";
import { Onlooker } from "./Onlooker";
import { type At, nameOf } from "./table";

export function claimInWords(view: TableView, claim: ShoutView): string {
  const move = (seat: number, call: string) =>
    moveInWords(nameOf(view, seat), call, lookOf(view.rules));
  const said = [move(claim.bidder, claim.bid), move(claim.caller, claim.call)];
  if (claim.doubled) said.push(move(claim.bidder, "double"));
  const ones = view.rules.ravens ? "ravens" : "ones";
  said.push(t(`page.aloud.${claim.wild ? "wild" : "plain"}.${ones}`));
  return sentences(said);
}

export const waitingInWords = (view: TableView) =>
  t("page.waiting", { names: listing(view.waiting_for.map((seat) => nameOf(view, seat))) });

/** The last bid and its challenge. With `correcting`, it starts from the round last revealed. */
export function ShoutSheet(props: At & { correcting?: boolean; onClose: () => void }) {
  const { table, view, onClose } = props;
  const { settings } = view.rules;
  const before = props.correcting ? view.reveal : null;
  const cups = before?.cups.map((cup) => cup.dice.length) ?? view.seats.map((seat) => seat.dice);
  const players = cups.flatMap((dice, seat) => (dice ? [seat] : []));
  const dice = cups.reduce((sum, cup) => sum + cup);
  const [entry, setEntry] = useState(() => {
    // The likeliest story: you challenge the player before you.
    const mine = Math.max(0, players.indexOf(view.you?.seat ?? -1));
    const bid = before && readBid(before.bid);
    return {
      count: bid?.count ?? Math.ceil(dice / 3),
      face: bid?.face ?? 6,
      bidder: before?.bidder ?? players[(mine || players.length) - 1] ?? 0,
      caller: before?.caller ?? players[mine] ?? 0,
      stake: stakeOf(before?.call ?? "") || 1,
      exact: before?.call === "exact",
      wild: before?.wild ?? true,
      doubled: before?.doubled ?? false,
    };
  });
  const set = <K extends keyof typeof entry>(key: K) => ({
    value: entry[key],
    onChange: (value: (typeof entry)[K]) => setEntry({ ...entry, [key]: value }),
  });
  const toggle = (key: "exact" | "wild" | "doubled", label: string) => (
    <Switch label={label} on={entry[key]} onChange={set(key).onChange} />
  );
  const { busy, run } = useTask();
  const submit = () =>
    run(async () => {
      const { count, face, stake, exact, ...rest } = entry;
      const call = exact ? "exact" : challengeFor(stake);
      const type = before ? "correct" : "shout";
      const bid = `${count}x${face}`;
      if (await table.send({ type, bid, call, ...rest, step: view.step })) onClose();
    });
  const people = players.map((seat): [number, string] => [seat, nameOf(view, seat)]);
  const mostStake = Number(settings.max_stake ?? 1);

  return (
    <Sheet title={t(before ? "page.aloud.correct" : "page.aloud.last_bid")} onClose={onClose}>
      <Form class="stack tight" onSubmit={submit}>
        <Stepper label={t("page.bid.count")} low={1} high={dice} {...set("count")} />
        <FaceRow look={lookOf(view.rules)} chosen={entry.face} onPick={set("face").onChange} />
        {(settings.wilds === "zhai" || settings.wilds === "until_bid") &&
          entry.face !== 1 &&
          toggle("wild", t(`page.aloud.still_wild.${view.rules.ravens ? "ravens" : "ones"}`))}
        <Select label={t("page.aloud.bidder")} choices={people} {...set("bidder")} />
        <Select label={t("page.aloud.caller")} choices={people} {...set("caller")} />
        {mostStake > 1 && (
          <Stepper label={t("page.stake")} low={1} high={mostStake} {...set("stake")} />
        )}
        {settings.redouble === true && toggle("doubled", t("page.aloud.doubled"))}
        {settings.exact === true && toggle("exact", t("page.aloud.exact"))}
        <Button kind="gold" submit held={busy}>
          {t(before ? "page.aloud.correct.send" : "page.aloud.send")}
        </Button>
      </Form>
    </Sheet>
  );
}

export function AloudControls({ passing, ...at }: At & { passing: boolean }) {
  const { table, view } = at;
  const [enteringAt, enterAt] = useState<number>();
  const { claim, step, you } = view;
  if (claim) {
    const answer = (agree: boolean) => () => table.send({ type: "confirm", agree, step });
    if (passing) return null;
    return (
      <div class="prompt">
        <p>{claimInWords(view, claim)}</p>
        {you?.may_confirm ? (
          <div class="pair" key={step}>
            <SteadyButton onClick={answer(false)}>{t("page.aloud.reject")}</SteadyButton>
            <SteadyButton kind="gold" main onClick={answer(true)}>
              {t("page.aloud.confirm")}
            </SteadyButton>
          </div>
        ) : (
          <p class="note">{waitingInWords(view)}</p>
        )}
      </div>
    );
  }
  if (!table.token) return <Onlooker {...at} />;
  const playing = !passing && !!you?.dice.length;
  return (
    <>
      {!passing && !playing && <Onlooker {...at} />}
      <div class={playing ? "prompt" : "stack"}>
        {playing && <p class="note">{t("page.aloud.how")}</p>}
        <SteadyButton kind="red" main onClick={() => enterAt(step)}>
          {t("page.aloud.open")}
        </SteadyButton>
        {enteringAt === step && <ShoutSheet {...at} onClose={() => enterAt(undefined)} />}
      </div>
    </>
  );
}
