import type { ComponentChildren } from "preact";
import type { RulesView } from "../api/types";
import { classes, layout } from "../ui/styles";
import { t } from "../words";
import { lookOf } from "./calls";
import { Die } from "./Die";
import css from "./Facts.module.css";

/** Labels for the state of a round: the dice in play, and then a `<span>` for each other fact. */
export function Facts(props: { dice: number; class?: string; children: ComponentChildren }) {
  return (
    <p class={classes(layout.cluster, css.facts, props.class)}>
      <span>{t("page.dice_in_play", { count: props.dice })}</span>
      {props.children}
    </p>
  );
}

/** The fact of whether ones are wild. */
export function Wilds(props: { rules: RulesView; wild: boolean; palifico?: boolean }) {
  const { rules, wild, palifico } = props;
  const ones = rules.ravens ? "ravens" : "ones";
  return (
    <span class={wild ? undefined : css.ended}>
      <Die face={1} look={lookOf(rules)} class={css.die} />
      {t(palifico ? "page.palifico" : `page.${wild ? "wild" : "plain"}.${ones}`)}
    </span>
  );
}
