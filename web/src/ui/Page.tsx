import type { ComponentChildren } from "preact";
import { t } from "../words";
import { LinkButton } from "./Button";
import { LanguagePicker } from "./fields";
import { Header } from "./Header";
import { classes, layout } from "./styles";
import css from "./Page.module.css";

interface Props {
  title: string;
  class?: string;
  /** The code of the table to go back to. */
  from?: string;
  children?: ComponentChildren;
}

/** A scrolling page under a bar with the way back. */
export function Page({ from: code, ...props }: Props) {
  return (
    <div class={classes(layout.page, props.class)}>
      <Header class={css.bar}>
        <LinkButton
          href={code ? `/t/${code}` : "/"}
          kind="round"
          icon="back"
          label={code ? t("page.table.back", { code }) : t("page.home")}
        />
        <h1>{props.title}</h1>
        <LanguagePicker />
      </Header>
      <main class={layout.stack}>{props.children}</main>
    </div>
  );
}
