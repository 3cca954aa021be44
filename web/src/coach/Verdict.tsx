import type { Grade } from "../api/types";
import { classes } from "../ui/styles";
import { t } from "../words";
import css from "./Verdict.module.css";

// The signs are those of chess annotation, so that colour is never the only cue.
export const VERDICTS: Record<Grade["verdict"], { sign: string; colour: string }> = {
  best: { sign: "★", colour: "#5fd6b4" },
  good: { sign: "✓", colour: "#a9d67c" },
  forced: { sign: "=", colour: "var(--muted)" },
  inaccuracy: { sign: "?!", colour: "#f4d35e" },
  mistake: { sign: "?", colour: "#f9a35b" },
  blunder: { sign: "??", colour: "#ff8377" },
};

interface SignProps extends Pick<Grade, "verdict"> {
  /** In place of the verdict's own name and sign. */
  label?: string;
  sign?: string;
  class?: string;
  style?: Record<string, number>;
}

export function Sign({ verdict, label, ...props }: SignProps) {
  const { sign, colour } = VERDICTS[verdict];
  return (
    <span
      class={classes(css.sign, props.class)}
      style={{ "--grade": colour, ...props.style }}
      role="img"
      aria-label={label ?? t(`coach.verdict.${verdict}`)}
    >
      {props.sign ?? sign}
    </span>
  );
}

/** A verdict's sign and its name. */
export function Verdict({ verdict }: Pick<Grade, "verdict">) {
  return (
    <b class={css.verdict} style={{ "--grade": VERDICTS[verdict].colour }}>
      <span class={css.sign} aria-hidden="true">
        {VERDICTS[verdict].sign}
      </span>
      {t(`coach.verdict.${verdict}`)}
    </b>
  );
}
