import { Cup } from "../dice/Cup";
import { Die } from "../dice/Die";
import { t } from "../words";

export function Logo() {
  return (
    <div class="logo">
      <span class="still-life">
        <Cup />
        <Die face={4} look="chinese" />
        <Die face={1} look="raven" />
      </span>
      <div>
        <h1>Dicecup</h1>
        <p>{t("page.tagline")}</p>
      </div>
    </div>
  );
}
