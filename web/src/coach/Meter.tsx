import type { ComponentChildren } from "preact";
import { classes, layout } from "../ui/styles";
import css from "./Meter.module.css";

/** A share below this is under half a percent. */
export const RARE = 0.005;

/** Return a chance as a percentage that is 0 or 100 only if certain, as the coach's sentences do. */
export function percent(chance: number): number {
  const whole = Math.round(100 * chance);
  return chance === 0 || chance === 1 ? whole : Math.min(Math.max(whole, 1), 99);
}

export function Meters({ children }: { children: ComponentChildren }) {
  return <ul class={css.meters}>{children}</ul>;
}

/** A row of `Meters`: a label, and a chance as a bar and a percentage. */
export function Meter(props: { chance: number; main?: boolean; children: ComponentChildren }) {
  return (
    <li class={classes(props.main && css.main)}>
      <span class={classes(layout.line, css.label)}>{props.children}</span>
      <span class={css.bar} style={{ "--share": props.chance }} />
      <b class={css.percent}>{percent(props.chance)}%</b>
    </li>
  );
}
