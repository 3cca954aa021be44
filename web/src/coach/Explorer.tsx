// The explorer: how often strong play makes each call, and what the last one says of a cup.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Explored } from "../api/types";
import { useTransport } from "../api/useApi";
import { CallLabel } from "../dice/CallLabel";
import { CupEditor } from "../dice/CupEditor";
import { callInWords, faceInWords, type Look, lookOf } from "../dice/calls";
import { Dice, Die } from "../dice/Die";
import { Button } from "../ui/Button";
import { Sheet } from "../ui/Sheet";
import { classes, layout, typography } from "../ui/styles";
import { useLoad } from "../ui/useLoad";
import { say, t } from "../words";
import { askCoach } from "./ask";
import type { Line } from "./line";
import { percent, RARE } from "./Meter";
import { CallSheet, seatLetter } from "./Practice";
import { Pending } from "./Speech";
import css from "./Explorer.module.css";

// As in dicecup/coach/explorer.py.
const [MOST_CALLS, MOST_DICE] = [20, 6];

const FEW = 6;

type Reading = NonNullable<Explored["exploration"]["reading"]>;

/** A row's or a column's heading: so many of a face. The last stands for that many or more. */
function Group(props: { scope: "row" | "col"; count: string; face: number; look: Look }) {
  const { count, face, look } = props;
  return (
    <th scope={props.scope} aria-label={`${count} × ${faceInWords(face, look)}`}>
      <span class={css.group}>
        {count}
        <Die face={face} look={look} />
      </span>
    </th>
  );
}

function Groups({ reading: { groups, face }, look }: { reading: Reading; look: Look }) {
  const count = (all: unknown[], i: number) => `${i}${i === all.length - 1 ? "+" : ""}`;
  const [columns = [], wild] = groups;
  return (
    <table class={css.groups}>
      <caption class={typography.note}>{t("explore.groups")}</caption>
      <thead>
        <tr>
          {wild && <td />}
          {columns.map((_, i) => (
            <Group key={i} scope="col" count={count(columns, i)} face={face} look={look} />
          ))}
        </tr>
      </thead>
      <tbody>
        {groups.map((row, wilds) => (
          <tr key={wilds}>
            {wild && <Group scope="row" count={count(groups, wilds)} face={1} look={look} />}
            {row.map((share, i) => (
              <td key={i} style={{ "--share": share ?? 0 }}>
                {share === null ? "–" : `${Math.round(100 * share)}%`}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

type CupProps = { size: number; look: Look; onDone: (hand: number[]) => void };

function CupSheet({ size, look, onDone }: CupProps) {
  const [hand, setHand] = useState<number[]>([]);
  const change = (hand: number[]) => (hand.length < size ? setHand(hand) : onDone(hand.sort()));
  return (
    <Sheet title={t("explore.cup")} onClose={() => onDone([])}>
      <CupEditor hand={hand} size={size} look={look} onChange={change} />
    </Sheet>
  );
}

interface Props {
  line: Line;
  onChange: (line: Line) => void;
}

function NextCalls({ line, onChange, rules, spot, exploration }: Props & Explored) {
  const [open, setOpen] = useState<"call" | "cup">();
  const [unfolded, unfold] = useState<Explored["exploration"]>();
  const look = lookOf(rules);
  const names = line.names ?? spot.dice.map((_, seat) => seatLetter(seat));
  const holding = line.hand.length > 0 && line.seat === spot.turn;
  const title = t("explore.to_call", { name: names[spot.seat] ?? "" });
  const call = (call: string) => onChange({ ...line, calls: [...line.calls, call] });
  const hold = (hand: number[]) => {
    setOpen(undefined);
    if (hand.length || holding) onChange({ ...line, hand, seat: spot.seat });
  };
  const common = exploration.calls.filter(({ share }) => share >= RARE);
  const shown = unfolded === exploration ? common : common.slice(0, FEW);
  const folded = shown.length < common.length;
  const rest = shown.reduce((left, { share }) => left - share, 1);
  return (
    <section class={layout.tight}>
      <div class={classes(layout.line, css.turn)}>
        <h2>{title}</h2>
        {holding && <Dice class={css.cup} dice={line.hand} look={look} />}
      </div>
      {!line.calls.length && <p>{t("explore.about")}</p>}
      <div class={css.calls}>
        {shown.map((each) => (
          <Button key={each.call} class={css.call} onClick={() => call(each.call)}>
            <span class={css.bar} style={{ "--share": each.share }} />
            <CallLabel call={each.call} look={look} />
            <b>{percent(each.share)}%</b>
          </Button>
        ))}
      </div>
      <div class={layout.pair}>
        <Button small onClick={() => (folded ? unfold(exploration) : setOpen("call"))}>
          {folded ? t("explore.others", { share: percent(rest) }) : t("explore.other")}
        </Button>
        <Button small onClick={() => (holding ? hold([]) : setOpen("cup"))}>
          {t(holding ? "explore.all_cups" : "explore.cup")}
        </Button>
      </div>
      {open === "cup" && <CupSheet size={spot.dice[spot.seat] ?? 0} look={look} onDone={hold} />}
      {open === "call" && (
        <CallSheet
          {...{ title, spot, rules, names }}
          onCall={call}
          onClose={() => setOpen(undefined)}
        />
      )}
    </section>
  );
}

function Steps({ line, onChange, look }: Props & { look: Look }) {
  const { calls } = line;
  const labels = calls.map((call) => <CallLabel key={call} call={call} look={look} />);
  return (
    <ol class={classes(layout.chips, css.steps)} aria-label={t("page.history")}>
      {[t("explore.start"), ...labels].map((label, made) => (
        <li key={made}>
          <Button
            small
            pressed={made === calls.length}
            onClick={() => onChange({ ...line, calls: calls.slice(0, made) })}
          >
            {label}
          </Button>
        </li>
      ))}
    </ol>
  );
}

/** `children` are shown before the first call, and if the line is refused. */
export function Explorer({ line, onChange, children }: Props & { children?: ComponentChildren }) {
  const transport = useTransport();
  const { game, cups, names, ...position } = line;
  const body = { ...game, ...position, dice: cups };
  const asked = JSON.stringify(body);
  const load = async (signal: AbortSignal) => {
    const answer = await askCoach<Explored>(transport, "/explore", body, signal);
    return { answer, line, asked };
  };
  const { value: last, error, reload } = useLoad(load, [asked]);
  const shown = error ? undefined : last;
  const look = last ? lookOf(last.answer.rules) : "plain";
  const { reading, origin, calls = [] } = shown?.answer.exploration ?? {};
  return (
    <>
      <Steps line={line} onChange={onChange} look={look} />
      {!shown && <Pending error={error} onRetry={reload} />}
      {!!error && line.hand.length > 0 && (
        <Button onClick={() => onChange({ ...line, hand: [] })} text={t("explore.all_cups")} />
      )}
      {shown && (
        <div class={classes(layout.tight, css.answer)} aria-busy={shown.asked !== asked}>
          {calls.length > 0 && (
            <NextCalls {...shown.answer} line={shown.line} onChange={onChange} />
          )}
          <p class={typography.note}>{origin && say(origin)}</p>
          {reading && (
            <section class={layout.card} aria-live="polite">
              <h3>
                {t("explore.says", {
                  call: callInWords(shown.line.calls.slice(-1)[0] ?? "", look),
                })}
              </h3>
              <p class={css.reading}>{say(reading.text)}</p>
              {reading.share > 0 && <Groups reading={reading} look={look} />}
            </section>
          )}
        </div>
      )}
      {(!!error || (shown && !line.calls.length)) && children}
    </>
  );
}

/** Opens the explorer over the screen, which keeps its place. */
export function ExploreButton({ line: first }: { line: Line }) {
  const [line, setLine] = useState<Line>();
  if (first.calls.length > MOST_CALLS || Math.max(...first.cups) > MOST_DICE) return null;
  return (
    <>
      <Button small icon="eye" onClick={() => setLine(first)} text={t("explore.open")} />
      {line && (
        <Sheet title={t("study.explore")} tall onClose={() => setLine(undefined)}>
          <Explorer line={line} onChange={setLine} />
        </Sheet>
      )}
    </>
  );
}
