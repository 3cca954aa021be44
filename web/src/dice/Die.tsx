import { classes } from "../ui/styles";
import { listing, t } from "../words";
import { FACES, faceInWords, type Look } from "./calls";
import css from "./Die.module.css";

// Pips on a three-by-three grid, numbered along its rows.
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function Raven() {
  return (
    <g fill="var(--paint)">
      <path d="M9 31c4-6 11-9 19-9 4-7 16-8 21 0 3 5 4 10 10 14 10 7 18 17 23 27l10 15-7-1 1 6-18-13c-4 1-8 1-12 0-13-3-21-11-23-21l-4 2 1-7-4 1 3-8c-5-4-13-5-20-6z" />
      <g fill="none" stroke-linecap="round">
        <path
          stroke="var(--paint)"
          stroke-width="2.6"
          d="M50 67l1 7-4 9m-7 0h12m8-15 1 7-3 8m-3 0h10"
        />
        <path
          stroke="var(--glint, #6f7ba3)"
          stroke-width="1.6"
          d="M45 42c1 11 13 20 29 23M54 46c3 6 9 10 16 12"
        />
      </g>
      <circle fill="var(--glint, #fbf6e6)" cx="35.5" cy="25.5" r="2.2" />
    </g>
  );
}

/** One die, 1em wide. It is hidden from screen readers, so its parent must give it a label. */
export function Die(props: { face: number; look: Look; outline?: boolean; class?: string }) {
  const { face, look } = props;
  const paint = classes(look === "chinese" && css.chinese, props.outline && css.outline);
  const red = look === "chinese" && (face === 1 || face === 4);
  const radius = face > 1 ? 9.5 : look === "chinese" ? 19 : 12;
  return (
    <svg class={classes(css.die, paint, props.class)} viewBox="0 0 100 100" aria-hidden="true">
      <rect fill="#b7a67c" width="100" height="100" rx="21" />
      <rect fill="#ebe0c2" x="1" width="98" height="94" rx="20" />
      <rect fill="#fbf6e6" x="6" y="4" width="88" height="82" rx="17" />
      {look === "raven" && face === 1 ? (
        <Raven />
      ) : (
        PIPS[face]?.map((pip) => (
          <circle
            key={pip}
            fill={red ? "var(--red-paint)" : "var(--paint)"}
            cx={27 + (pip % 3) * 23}
            cy={24 + Math.floor(pip / 3) * 23}
            r={radius}
          />
        ))
      )}
    </svg>
  );
}

/** A table's column headings, one for each face. */
export const FaceHeadings = ({ look }: { look: Look }) =>
  FACES.map((face) => (
    <th key={face} scope="col" aria-label={faceInWords(face, look)}>
      <Die face={face} look={look} />
    </th>
  ));

export interface DiceProps {
  dice: number[];
  look: Look;
  /** At a reveal: which dice count for a bid on `face`. Those of another face are marked wild. */
  counts?: boolean[] | undefined;
  face?: number | undefined;
  /** Tumble in when first drawn. */
  rolled?: boolean;
  class?: string;
}

/** A cup's dice in a row. Their size is the font size. */
export function Dice({ dice, look, counts, face, rolled, ...props }: DiceProps) {
  const marks = dice.map((die, i) => {
    if (!counts) return undefined;
    return !counts[i] ? "idle" : die === face ? "lit" : "wild";
  });
  const words = dice.map((die, i) => {
    const word = faceInWords(die, look);
    return counts?.[i] ? t(`page.die.${marks[i]}`, { die: word }) : word;
  });
  return (
    <span
      class={classes(css.dice, rolled && css.rolled, props.class)}
      role="img"
      aria-label={listing(words)}
    >
      {dice.map((die, i) => (
        <span key={i} class={classes(css.slot, marks[i] && css[marks[i]])} style={{ "--i": i }}>
          <Die face={die} look={look} />
        </span>
      ))}
    </span>
  );
}
