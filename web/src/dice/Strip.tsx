import type { ComponentChildren } from "preact";
import { Button, type ButtonProps } from "../ui/Button";
import { t } from "../words";
import css from "./Strip.module.css";

/** The row above the cup, which holds the Challenge button. */
export function Strip({ children }: { children: ComponentChildren }) {
  return <div class={css.strip}>{children}</div>;
}

export function ChallengeButton({ note, ...props }: ButtonProps & { note?: string }) {
  return (
    <Button kind="red" class={css.challenge} {...props}>
      {t("page.challenge")}
      {note && <small>{note}</small>}
    </Button>
  );
}
