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
  /** Sets `aria-disabled`, which unlike `disabled` lets the button keep the focus. */
  disabled?: boolean;
  /** Ignores taps, but looks as usual. */
  ignoreTaps?: boolean;
  /** Takes the focus when it appears, if nothing else has it. */
  takesFocus?: boolean;
  /** A lesson is pointing at it. */
  ringed?: boolean;
  submit?: boolean;
  tabIndex?: number;
  onClick?: () => unknown;
  children?: ComponentChildren;
}

export function Button({ kind = "", icon, disabled, ignoreTaps, takesFocus, ...props }: Props) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (takesFocus && document.activeElement === document.body) {
      button.current?.focus({ preventScroll: true });
    }
  }, []);
  return (
    <button
      ref={button}
      type={props.submit ? "submit" : "button"}
      class={`button ${kind}${disabled ? " off" : ""}`}
      aria-label={props.label}
      aria-pressed={props.pressed}
      aria-disabled={disabled || ignoreTaps || undefined}
      data-next={props.ringed || undefined}
      tabIndex={props.tabIndex}
      onClick={(event) => (disabled || ignoreTaps ? event.preventDefault() : props.onClick?.())}
    >
      {icon && <Icon name={icon} />}
      {props.children}
    </button>
  );
}

/** A button that ignores taps just after it appears, and after its `meaning` changes. */
export function SteadyButton({ meaning, ...props }: Props & { meaning?: unknown }) {
  return <Button {...props} ignoreTaps={!useSettled(meaning) || !!props.ignoreTaps} />;
}

export function IconButton(props: Props & { icon: IconName; label: string }) {
  return <Button kind="round" {...props} />;
}
