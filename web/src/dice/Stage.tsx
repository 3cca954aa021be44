import type { ComponentChildren } from "preact";
import { classes } from "../ui/classes";
import css from "./Stage.module.css";

interface Props {
  class?: string;
  label?: string;
  /** It may overflow, so it takes the focus to let a keyboard scroll it. */
  scrolls?: boolean;
  style?: Record<string, number>;
  children: ComponentChildren;
}

/** A framed green cloth that centres what lies on it. */
export function Stage({ label, scrolls, style, ...props }: Props) {
  return (
    <section
      class={classes(css.stage, props.class)}
      aria-label={label}
      tabIndex={scrolls ? 0 : undefined}
      style={style}
    >
      {props.children}
    </section>
  );
}
