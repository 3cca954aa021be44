import { useState } from "preact/hooks";
import { preference } from "../storage";
import { IconButton } from "../ui/Button";
import { PeekButton } from "../ui/PeekButton";
import { classes, layout } from "../ui/styles";
import { t } from "../words";
import type { Look } from "./calls";
import { Dice, type DiceProps } from "./Die";
import css from "./MyCup.module.css";

export const covered = preference("covered", false);

/** Your own dice, which can be covered and held to peek. They roll in when `deal` changes. */
export function MyCup({ dice, look, deal }: { dice: number[]; look: Look; deal?: unknown }) {
  const [peeking, setPeeking] = useState(false);
  return (
    <section class={classes(layout.line, css.myCup)} aria-label={t("page.cup")}>
      <div class={css.tray}>
        {(!covered.value || peeking) && (
          <Dice key={deal} dice={dice} look={look} rolled={!covered.value} />
        )}
        {covered.value && (
          <PeekButton class={css.lid} peeking={peeking} onPeek={setPeeking}>
            {t("page.cup.peek")}
          </PeekButton>
        )}
      </div>
      <IconButton
        kind="raised"
        icon={covered.value ? "eye" : "hide"}
        label={t(covered.value ? "page.cup.uncover" : "page.cup.cover")}
        onClick={() => (covered.value = !covered.value)}
      />
    </section>
  );
}

/** A tray of dice that are always in view. */
export function OpenTray({ class: own, ...props }: DiceProps) {
  const style = { "--dice": props.dice.length };
  return (
    <section class={classes(css.tray, own)} aria-label={t("page.cup")} style={style}>
      <Dice {...props} rolled />
    </section>
  );
}
