import { useState } from "preact/hooks";
import type { RevealView, Text } from "../api/types";
import { classes, layout } from "../ui/styles";
import { say, sentences, t } from "../words";
import { CallLabel } from "./CallLabel";
import { Cup } from "./Cup";
import { challengeInWords, type Look, readBid } from "./calls";
import { Dice } from "./Die";
import { NameInSentence } from "./Name";
import { PlayerTag } from "./PlayerTag";
import { Payers, Ruling, Showdowns } from "./Serial";
import css from "./Reveal.module.css";

interface Props {
  reveal: RevealView;
  /** By seat. */
  names: string[];
  look: Look;
  /** Where it has more room than in a sheet. */
  on?: "stage" | "bigScreen";
  /** Leave out the sentence that says who challenged. */
  hideChallenge?: boolean;
}

/** Return sentences for the challenge and its answers. */
function endingInWords(reveal: RevealView, names: string[], look: Look): string[] {
  const corrected = reveal.corrected ? [t("page.reveal.corrected")] : [];
  return [...challengeInWords(reveal, names, look), ...corrected];
}

/** Return the reveal in words. With `names`, begin with who challenged. */
export const revealInWords = (reveal: RevealView, names?: string[], look: Look = "plain") =>
  sentences([...(names ? endingInWords(reveal, names, look) : []), ...reveal.text.map(say)]);

/** Return how a serial kill went for the challenger: all won, all lost, or some of each. */
export function killOutcome({ showdowns, caller }: RevealView): "sweep" | "backfire" | "mixed" {
  const lost = showdowns.filter(({ loser }) => loser === caller).length;
  return !lost ? "sweep" : lost === showdowns.length ? "backfire" : "mixed";
}

function Showdown({ reveal: { bid, bidder, count }, names, look }: Props) {
  return (
    <div class={css.showdown}>
      <div>
        <NameInSentence class={css.caption} code="page.bid.by" seat={bidder} name={names[bidder]} />
        <CallLabel call={bid} look={look} bidClass={css.standingBid} />
      </div>
      <div class={css.found}>
        <span class={css.caption}>{t("page.reveal.found")}</span>
        <b>{count}</b>
      </div>
    </div>
  );
}

const splitSentences = (text: Text): Text[] =>
  text.code === "join.sentences"
    ? [text.params.first, text.params.second].flatMap((part) => splitSentences(part as Text))
    : [text];

/** Each loser's penalty, and why. How the stake grew is the same for all, so it is said once. */
function Penalties({ lines, brief }: { lines: Text[][]; brief?: boolean }) {
  const growth = lines[0]?.find(({ code }) => code === "stake.grew");
  return (
    <>
      <ul class={css.penalties}>
        {(brief ? [] : lines).map(([cost, ...reasons], i) => (
          <li key={i}>
            <strong>{cost && say(cost)} </strong>
            {sentences(reasons.filter(({ code }) => code !== growth?.code).map(say))}
          </li>
        ))}
      </ul>
      {growth && <p class={classes(css.said, css.growth)}>{say(growth)}</p>}
    </>
  );
}

/** Every cup open, the dice that count lit, and the verdict. */
export function Reveal(props: Props) {
  const { reveal, names, look, on } = props;
  const [picked, pick] = useState(0);
  const lit = reveal.showdowns[picked] ?? reveal.showdowns[0];
  if (!lit) return null;
  const serial = reveal.showdowns.length > 1;
  const cups = reveal.cups.map(({ dice }, seat) => ({ dice, seat })).filter((c) => c.dice.length);
  const crowd = cups.length > 6 ? "many" : cups.length > 2 ? "some" : "few";
  const most = Math.max(5, ...cups.map((cup) => cup.dice.length));
  const style = { "--cups": cups.length, "--across": most > 6 ? Math.ceil(most / 2) : most };
  const [sum, verdict] = lit.text.map(say);
  const costs = reveal.text.slice(lit.text.length);
  const explained = serial || costs.some((cost) => splitSentences(cost).length > 1);
  const lost = (seat: number) => !!reveal.penalties[seat];
  const outcome = killOutcome(reveal);
  // Nobody taps a TV, so there each bid of a serial kill is shown with its maker's cup.
  const big = on === "bigScreen";
  const room = classes(on && css.staged, big && css.big);
  return (
    <section
      class={classes(layout.stack, css.reveal, css[crowd], serial && css.serial, room)}
      style={style}
      aria-label={t("page.reveal")}
    >
      {serial ? (
        <h2 class={classes(layout.cluster, css.kill, reveal.kill_all && css.killAll)}>
          {t(reveal.kill_all ? "page.kill_all" : "page.serial")}
          {outcome !== "mixed" && <small>{t(`page.serial.${outcome}`)}</small>}
        </h2>
      ) : (
        <Showdown {...props} />
      )}
      {!props.hideChallenge && (
        <p class={css.said}>{sentences(endingInWords(reveal, names, look))}</p>
      )}
      {serial && !big && <Payers {...props} />}
      {serial && !big && <Showdowns {...props} lit={picked} onPick={pick} />}
      <p class={css.verdict}>
        <span>{sum} </span>
        {!serial && <strong>{verdict} </strong>}
        {!explained && costs.map((cost, i) => <strong key={i}>{say(cost)} </strong>)}
      </p>
      {explained && !serial && <Penalties lines={costs.map(splitSentences)} />}
      <ul class={css.cups} data-roster>
        {cups.map(({ dice, seat }, i) => (
          <li key={seat} class={classes(lost(seat) && css.lost)} style={{ "--n": i }}>
            <PlayerTag
              class={css.owner}
              seat={seat}
              name={names[seat]}
              lost={lost(seat)}
              penalty={serial ? reveal.penalties[seat] : undefined}
            />
            {serial && big && <Ruling {...props} seat={seat} />}
            <span class={css.spill}>
              <Dice
                class={css.dice}
                dice={dice}
                look={look}
                counts={lit.counts[seat]}
                face={readBid(lit.bid)?.face}
              />
              <Cup player={seat} />
            </span>
            <b class={css.total}>{lit.totals[seat]}</b>
          </li>
        ))}
      </ul>
      {serial && <Penalties lines={costs.map(splitSentences)} brief={big && crowd === "many"} />}
    </section>
  );
}
