import { Cup } from "../dice/Cup";
import { Die } from "../dice/Die";
import { classes, layout } from "../ui/styles";
import { t } from "../words";
import css from "./Logo.module.css";

export function Logo(props: { class?: string }) {
  return (
    <div class={classes(layout.line, css.logo, props.class)}>
      <span class={css.picture}>
        <Cup class={css.cup} />
        <Die face={4} look="chinese" class={css.four} />
        <Die face={1} look="raven" class={css.raven} />
      </span>
      <div>
        <h1>Dicecup</h1>
        <p>{t("page.tagline")}</p>
      </div>
    </div>
  );
}
