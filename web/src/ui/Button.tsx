import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useSettled } from "./hooks";
import { Icon, type IconName } from "./Icon";

interface Props {
  /** Classes: `gold` for the main action, `red` for a drastic one, `quiet`, `small`. */
  kind?: string;
  icon?: IconName;
  label?: string;
  pressed?: boolean;
  /** Unavailable. Unlike `disabled`, this keeps the focus. */
  off?: boolean;
  /** Ignores taps, but looks as usual. */
  held?: boolean;
  /** Takes the focus if, on its arrival, nothing else has it. */
  main?: boolean;
  submit?: boolean;
  tabIndex?: number;
  onClick?: () => unknown;
  children?: ComponentChildren;
}

export function Button({ kind = "", icon, off, held, main, ...props }: Props) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (main && document.activeElement === document.body) {
      button.current?.focus({ preventScroll: true });
    }
  }, []);
  return (
    <button
      ref={button}
      type={props.submit ? "submit" : "button"}
      class={`button ${kind}${off ? " off" : ""}`}
      aria-label={props.label}
      aria-pressed={props.pressed}
      aria-disabled={off || held || undefined}
      tabIndex={props.tabIndex}
      onClick={(event) => (off || held ? event.preventDefault() : props.onClick?.())}
    >
      {icon && <Icon name={icon} />}
      {props.children}
    </button>
  );
}

/** A button that ignores taps just after it appears, and after its `meaning` changes. */
export function SteadyButton({ meaning, ...props }: Props & { meaning?: unknown }) {
  return <Button {...props} held={!useSettled(meaning) || !!props.held} />;
}

export function IconButton(props: Props & { icon: IconName; label: string }) {
  return <Button kind="round" {...props} />;
}
