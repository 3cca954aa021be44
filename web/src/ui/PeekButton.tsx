import type { ComponentChildren } from "preact";
import { classes } from "./styles";
import css from "./PeekButton.module.css";

/** A cover that turns invisible for as long as a finger, the mouse or a key holds it down. */
export function PeekButton(props: {
  peeking: boolean;
  onPeek: (peeking: boolean) => void;
  class?: string;
  children: ComponentChildren;
}) {
  const { peeking, onPeek } = props;
  const stop = () => onPeek(false);
  return (
    <button
      type="button"
      class={classes(css.peek, peeking && css.lifted, props.class)}
      onPointerDown={() => onPeek(true)}
      onPointerUp={stop}
      onPointerLeave={stop}
      onPointerCancel={stop}
      onKeyDown={({ key }) => onPeek(key === " " || key === "Enter")}
      onKeyUp={stop}
      onBlur={stop}
      onContextMenu={(event) => event.preventDefault()}
    >
      {props.children}
    </button>
  );
}
