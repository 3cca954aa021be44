import type { ComponentChildren } from "preact";
import { classes, layout } from "../ui/styles";
import css from "./Podium.module.css";

type Props = { figures: ComponentChildren; class?: string; children: ComponentChildren };

/** A row of cups in a spotlight, over a heading. */
export function Podium(props: Props) {
  return (
    <div class={classes(layout.stack, css.podium, props.class)}>
      <div class={classes(layout.cluster, css.figures)}>{props.figures}</div>
      {props.children}
    </div>
  );
}
