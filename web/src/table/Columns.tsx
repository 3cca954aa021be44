import type { ComponentChildren } from "preact";
import { classes } from "../ui/classes";
import layout from "../ui/layout.module.css";
import css from "./Columns.module.css";

/** A scrolling screen, in two columns where there is room, over a `foot` that stays in reach. */
export function Columns(props: {
  class?: string;
  foot: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <main class={classes(css.scrolling, props.class)}>
      <div class={css.columns}>{props.children}</div>
      <div class={classes(layout.foot, css.foot)}>{props.foot}</div>
    </main>
  );
}
