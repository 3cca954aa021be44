import type { ComponentChildren } from "preact";
import { classes } from "../ui/styles";
import { Cup } from "./Cup";
import css from "./Loading.module.css";

/** A shaking cup over a line of text: alone on a screen, or `inline` among other things. */
export function Loading({ inline, children }: { inline?: boolean; children: ComponentChildren }) {
  return (
    <p class={classes(css.loading, inline && css.inline)} role="status">
      <Cup />
      {children}
    </p>
  );
}
