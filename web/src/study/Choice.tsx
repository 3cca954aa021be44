import type { ComponentChildren } from "preact";
import { Button, type ButtonProps, LinkButton } from "../ui/Button";
import { Icon, type IconName } from "../ui/Icon";
import { classes, typography } from "../ui/styles";
import css from "./Choice.module.css";

interface Props extends Pick<ButtonProps, "onClick" | "busy"> {
  title: string;
  about: string;
  href?: string;
  icon?: IconName;
  /** It is the one to take next. */
  gold?: boolean;
  /** A picture, in place of an icon. */
  children?: ComponentChildren;
}

/** A row that leads somewhere: a title over a line about it. */
export function Choice({ title, about, href, gold, children, ...props }: Props) {
  const look = {
    kind: gold ? ("gold" as const) : undefined,
    class: classes(css.choice, gold && css.suggested),
  };
  const content = (
    <>
      {children && <span class={css.picture}>{children}</span>}
      <span class={typography.who}>
        <b>{title}</b>
        <small>{about}</small>
      </span>
      <Icon name="next" />
    </>
  );
  return href ? (
    <LinkButton href={href} {...props} {...look}>
      {content}
    </LinkButton>
  ) : (
    <Button {...props} {...look}>
      {content}
    </Button>
  );
}
