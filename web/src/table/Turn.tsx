import { useState } from "preact/hooks";
import { AloudControls } from "../aloud/AloudControls";
import { Hint } from "../coach/Hint";
import { Answers } from "../dice/Answers";
import { BidPicker } from "../dice/BidPicker";
import { ChallengeSheet } from "../dice/ChallengeSheet";
import { lookOf, moveInWords, readBid, stakeOf } from "../dice/calls";
import { MyCup } from "../dice/MyCup";
import { NameInSentence } from "../dice/Name";
import { ChallengeButton, Strip } from "../dice/Strip";
import { Button, IconButton } from "../ui/Button";
import { classes } from "../ui/classes";
import { useKeys, useOpenFor, useSettled } from "../ui/hooks";
import { Sheet } from "../ui/Sheet";
import { t } from "../words";
import { Felt, mayTurn } from "./Felt";
import { HandOver } from "./HandOver";
import { History } from "./History";
import { Onlooker } from "./Onlooker";
import { absencePrompt } from "./Players";
import type { TableProps } from "./table";
import { nameOf } from "./views";
import layout from "../ui/layout.module.css";
import css from "./Turn.module.css";

/** The Challenge and Exact buttons. Their sheet closes when the standing bid changes. */
function Challenge({ table, view }: TableProps) {
  const [asking, ask] = useOpenFor(view.step);
  const settled = useSettled(view.step);
  const calls = view.legal.filter(stakeOf);
  const challenge = () => {
    if (!calls[0] || !settled) return;
    if (calls.length > 1 || view.you?.proves) ask(true);
    else table.call(calls[0], view);
  };
  const exact = () => settled && view.legal.includes("exact") && table.call("exact", view);
  const least = view.stakes[calls[0] ?? ""] ?? 1;
  const notes = [
    calls.length > 0 && view.turn !== view.you?.seat && t("page.cut_in"),
    least > 1 && t(calls.length > 1 ? "page.stake.from" : "page.stake.of", { stake: least }),
  ].filter(Boolean);
  useKeys({ c: challenge, e: exact });
  return (
    <>
      <ChallengeButton
        note={notes.join(" · ")}
        disabled={!calls.length}
        ignoreTaps={!settled}
        onClick={challenge}
      />
      {view.rules.settings.exact === true && (
        <Button disabled={!view.legal.includes("exact")} ignoreTaps={!settled} onClick={exact}>
          {t("page.exact")}
        </Button>
      )}
      {asking && view.bid && (
        <ChallengeSheet
          bid={view.bid.call}
          look={lookOf(view.rules)}
          calls={calls}
          bids={view.bids}
          stakes={view.stakes}
          proved={view.you?.proves}
          onCall={(call) => table.call(call, view)}
          onClose={() => ask(false)}
        />
      )}
    </>
  );
}

function Calls(props: TableProps) {
  const { table, view } = props;
  const look = lookOf(view.rules);
  const last = view.bids[view.bids.length - 1];
  const call = (call: string) => table.call(call, view);
  if (last && view.legal.includes("accept")) {
    const said = moveInWords(nameOf(view, last.seat), last.call, look);
    return <Answers said={said} legal={view.legal} stakes={view.stakes} onCall={call} />;
  }
  if (!view.you?.dice.length && !view.legal.length) return <Onlooker {...props} />;
  const yours = view.turn === view.you?.seat && view.legal.length > 0;
  const turned = view.stakes[view.legal.find((call) => readBid(call)?.reverse) ?? ""] ?? 0;
  return (
    <BidPicker
      key={view.you?.seat}
      legal={view.legal}
      look={look}
      reverse={mayTurn(view)}
      bounceStake={turned > view.stake ? turned : undefined}
      zhai={view.rules.settings.wilds === "zhai"}
      wild={view.wild}
      onesEndWilds={view.ones_end_wilds}
      step={view.step}
      placeholder={
        yours ? (
          t("page.bid.none")
        ) : (
          <NameInSentence code="page.waiting.one" seat={view.turn ?? -1} />
        )
      }
      onBid={call}
    />
  );
}

/** The screen while a round is bid. */
export function Turn(props: TableProps) {
  const { table, view } = props;
  const [historyOpen, openHistory] = useState(false);
  const you = table.holder === undefined ? null : view.you;
  const passing = table.shared && !you;
  return (
    <main class={css.turn}>
      <Felt {...props} class={css.felt} />
      <div class={classes(layout.stack, layout.tight, css.hand)} aria-busy={table.calling.value}>
        {!view.aloud && (
          <Strip>
            <IconButton
              kind="raised"
              icon="history"
              label={t("page.history")}
              onClick={() => openHistory(true)}
            />
            {you && <Challenge {...props} />}
            {you && (
              <span class={css.hintPlace}>
                {you.hints && you.dice.length > 0 && <Hint {...props} />}
              </span>
            )}
          </Strip>
        )}
        <div class={classes(layout.stack, layout.tight, css.controls, view.aloud && css.aloud)}>
          {passing && !view.claim && <HandOver {...props} />}
          {!!you?.dice.length && (
            <div class={layout.line}>
              <MyCup dice={you.dice} look={lookOf(view.rules)} deal={view.deal} />
              {table.shared && (
                <IconButton
                  kind="raised"
                  icon="swap"
                  label={t("page.pass")}
                  onClick={() => table.putDown()}
                />
              )}
            </div>
          )}
          {view.aloud ? (
            <AloudControls {...props} />
          ) : (
            !passing && (absencePrompt(props) ?? <Calls {...props} />)
          )}
        </div>
      </div>
      {historyOpen && (
        <Sheet title={t("page.history")} onClose={() => openHistory(false)}>
          <History view={view} />
        </Sheet>
      )}
    </main>
  );
}
