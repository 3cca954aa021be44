import type { ComponentChildren } from "preact";
import { classes } from "../ui/classes";
import { percent } from "./chances";
import css from "./Meter.module.css";

export function Meters({ children }: { children: ComponentChildren }) {
  return <ul class={css.meters}>{children}</ul>;
}

/** A row of `Meters`: a label, and a chance as a bar and a percentage. */
export function Meter(props: { chance: number; main?: boolean; children: ComponentChildren }) {
  return (
    <li class={classes(props.main && css.main)}>
      <span class={css.label}>{props.children}</span>
      <span class={css.bar} style={{ "--share": props.chance }} />
      <b class={css.percent}>{percent(props.chance)}%</b>
    </li>
  );
}
