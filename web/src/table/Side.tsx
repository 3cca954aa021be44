import type { ComponentChildren } from "preact";
import { classes } from "../ui/styles";
import { t } from "../words";
import css from "./Side.module.css";

/** The column beside the table, which only a wide screen shows. */
export function Side(props: { class?: string; scrolls?: boolean; children: ComponentChildren }) {
  return (
    <aside class={classes(css.side, props.class)} tabIndex={props.scrolls ? 0 : undefined}>
      <h2>{t("page.standings")}</h2>
      {props.children}
    </aside>
  );
}
