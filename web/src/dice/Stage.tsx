import type { ComponentChildren } from "preact";
import { classes, layout } from "../ui/styles";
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
export function Stage({ label, scrolls, class: own, ...props }: Props) {
  const tabIndex = scrolls ? 0 : undefined;
  return (
    <section
      class={classes(layout.stack, css.stage, own)}
      aria-label={label}
      tabIndex={tabIndex}
      {...props}
    />
  );
}
