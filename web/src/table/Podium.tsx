import type { ComponentChildren } from "preact";
import { classes } from "../ui/classes";
import css from "./Podium.module.css";

/** A row of cups in a spotlight, over a heading. */
export function Podium(props: {
  figures: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}) {
  return (
    <div class={classes(css.podium, props.class)}>
      <div class={css.figures}>{props.figures}</div>
      {props.children}
    </div>
  );
}
