import type { TableView } from "../api/types";
import { FACES, lookOf } from "../dice/calls";
import { Die } from "../dice/Die";
import { killOutcome } from "../dice/Reveal";
import { language, t } from "../words";
import { nameOf } from "./views";
import css from "./KillAll.module.css";

const SHOWER = [...FACES, ...FACES, ...FACES];

export const killsAll = (view: TableView) => view.phase === "reveal" && !!view.reveal?.kill_all;

/** The animation before a kill-all's cups open. It is only decoration, and blocks no tap. */
export function KillAll({ view }: { view: TableView }) {
  if (!view.reveal || !killsAll(view)) return null;
  return (
    <div class={css.flourish} aria-hidden="true" key={view.reveal.deal}>
      <div class={css.curtain}>
        <p>{nameOf(view, view.reveal.caller)}</p>
        <b lang="zh">{language.value === "zh-Hant" ? "通殺" : "通杀"}</b>
        {language.value === "en" && <p>{t("page.kill_all")}</p>}
      </div>
      {killOutcome(view.reveal) === "sweep" &&
        SHOWER.map((face, i) => (
          <span key={i} style={{ "--x": (i * 7) % SHOWER.length, "--i": i }}>
            <Die face={face} look={lookOf(view.rules)} />
          </span>
        ))}
    </div>
  );
}
