// People's names, which may be shortened to fit but can always be told apart.

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { classes } from "../ui/styles";
import { t } from "../words";
import css from "./Name.module.css";

/** By seat, the names and cup colours of the table on the screen. */
export const Seating = createContext({ names: [] as string[], colours: [] as number[] });

const WIDE = /[\u2e80-\uffff]|\p{Extended_Pictographic}/gu;
// Widths, in Latin letters.
const ALWAYS_FITS = 8;
const SHARED_START = 4;

const widthOf = (text: string) => text.replace(WIDE, "mm").length;

/** Return the longest start that `name` shares with another, short of the whole name. */
function sharedStart(name: string, names: string[]): string {
  const letters = [...name];
  const shared = (other: string) => {
    const differs = [...other].findIndex((letter, i) => letter !== letters[i]);
    return Math.min(differs < 0 ? [...other].length : differs, letters.length - 1);
  };
  const longest = Math.max(0, ...names.filter((other) => other !== name).map(shared));
  // Keep a word's first letter with the rest of that word.
  return letters.slice(0, longest).join("").replace(/ \S$/u, " ");
}

/** A name. Where room is short, a start that others share is cut first: "Ch…Smith", "Ch…Jones". */
export function Name({ seat, name }: { seat: number; name?: string }) {
  const { names } = useContext(Seating);
  const whole = name ?? names[seat] ?? "";
  const start = sharedStart(whole, names);
  if (widthOf(whole) <= ALWAYS_FITS || widthOf(start) < SHARED_START) {
    return <bdi data-seat={seat}>{whole}</bdi>;
  }
  return (
    <bdi class={css.split} data-seat={seat}>
      <span>{start}</span>
      <span>{whole.slice(start.length)}</span>
    </bdi>
  );
}

/** A sentence on one line, in which only the `{name}` is ever shortened. */
export function NameInSentence(props: {
  code: string;
  seat: number | null;
  name?: string;
  centred?: boolean;
  class?: string;
}) {
  const [before, after] = t(props.code, { name: "\0" }).split("\0");
  return (
    <span class={classes(css.sentence, props.centred && css.centred, props.class)}>
      {before}
      <Name seat={props.seat ?? -1} name={props.name} />
      {after}
    </span>
  );
}
