import type { ComponentChildren } from "preact";
import { Loading } from "../dice/Loading";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { t } from "../words";
import layout from "../ui/layout.module.css";
import css from "./Speech.module.css";

/** The coach speaking. Screen readers hear each change. */
export function Speech(props: { class?: string; children: ComponentChildren }) {
  return (
    <div class={classes(css.speech, props.class)}>
      <Icon name="bulb" />
      <div aria-live="polite">{props.children}</div>
    </div>
  );
}

/** The first line of a speech, with a verdict or a button beside it. */
export function Headline({ text, children }: { text: string; children: ComponentChildren }) {
  return (
    <p class={classes(layout.line, css.headline)}>
      <span>{text}</span>
      {children}
    </p>
  );
}

/** The line of a speech that matters most. */
export function Instruction({ children }: { children: ComponentChildren }) {
  return <p class={css.instruction}>{children}</p>;
}

export function ShowAnswer({ onClick }: { onClick: () => void }) {
  return (
    <Button kind="quiet" small class={css.showAnswer} onClick={onClick}>
      {t("coaching.answer")}
    </Button>
  );
}

export const Thinking = () => <Loading inline>{t("coaching.thinking")}</Loading>;
