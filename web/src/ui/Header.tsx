import type { ComponentChildren } from "preact";
import { classes, layout } from "./styles";
import css from "./Header.module.css";

/** The bar at the top of a screen: an `<h1>`, which may hold a `<small>` line, and controls. */
export function Header(props: { class?: string; children: ComponentChildren }) {
  return <header class={classes(layout.line, css.bar, props.class)}>{props.children}</header>;
}
