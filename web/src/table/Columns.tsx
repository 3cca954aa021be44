import type { ComponentChildren } from "preact";
import { classes, layout } from "../ui/styles";
import css from "./Columns.module.css";

type Props = { class?: string; foot: ComponentChildren; children: ComponentChildren };

/** A scrolling screen, in two columns where there is room, over a `foot` that stays in reach. */
export function Columns(props: Props) {
  return (
    <main class={classes(css.scrolling, props.class)}>
      <div class={css.columns}>{props.children}</div>
      <div class={classes(layout.foot, css.foot)}>{props.foot}</div>
    </main>
  );
}
