import type { ComponentChildren } from "preact";
import { Loading } from "../dice/Loading";
import { Button } from "../ui/Button";
import { ErrorMessage } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { classes, layout } from "../ui/styles";
import { t } from "../words";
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

/** Stands in for the coach's answer: `Thinking`, or why it failed. */
export function Pending({ error, onRetry }: { error: unknown; onRetry?: () => unknown }) {
  if (!error) return <Thinking />;
  return (
    <>
      <ErrorMessage error={error} />
      {onRetry && <Button onClick={onRetry} text={t("coaching.ask_again")} />}
    </>
  );
}
