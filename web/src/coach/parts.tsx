// What the hint, the review and the lesson all show.

import type { ComponentChildren } from "preact";
import { Cup } from "../dice/Cup";
import { Icon } from "../ui/Icon";
import { t } from "../words";
import type { Grade } from "./types";
import "./parts.css";

/**
 * Return a chance as a percentage that is 0 or 100 only if certain, as the coach's sentences do.
 */
export function percent(chance: number): number {
  const whole = Math.round(100 * chance);
  return chance === 0 || chance === 1 ? whole : Math.min(Math.max(whole, 1), 99);
}

/** Return a call's cost in words. A wrong stake has a cost without changing the winning chance. */
export const cost = ({ given_away }: Pick<Grade, "given_away">) =>
  given_away < 0.02
    ? t("coaching.cost.stake")
    : t("coaching.cost", { points: percent(given_away) });

/** A row of a `.meters` list. */
export function Meter(props: { chance: number; main?: boolean; children: ComponentChildren }) {
  return (
    <li class={props.main ? "main" : ""}>
      <span class="meter-label">{props.children}</span>
      <span class="meter" style={{ "--share": props.chance }} />
      <b>{percent(props.chance)}%</b>
    </li>
  );
}

// The signs of chess annotation, so that colour is never the only cue.
export const SIGNS: Record<Grade["verdict"], string> = {
  best: "★",
  good: "✓",
  forced: "=",
  inaccuracy: "?!",
  mistake: "?",
  blunder: "??",
};

export function Sign({ verdict }: Pick<Grade, "verdict">) {
  return (
    <span class={`sign is-${verdict}`} role="img" aria-label={t(`coach.verdict.${verdict}`)}>
      {SIGNS[verdict]}
    </span>
  );
}

export function Verdict({ verdict }: Pick<Grade, "verdict">) {
  return (
    <b class={`grade is-${verdict}`}>
      <span class="sign" aria-hidden="true">
        {SIGNS[verdict]}
      </span>
      {t(`coach.verdict.${verdict}`)}
    </b>
  );
}

/** The coach speaking. Screen readers hear each change. */
export function Speech({ children }: { children: ComponentChildren }) {
  return (
    <div class="speech">
      <Icon name="bulb" />
      <div aria-live="polite">{children}</div>
    </div>
  );
}

export function Thinking() {
  return (
    <p class="loading thinking" role="status">
      <Cup />
      {t("coaching.thinking")}
    </p>
  );
}
