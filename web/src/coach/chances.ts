import { t } from "../words";
import type { Grade } from "./types";

/** Return a chance as a percentage that is 0 or 100 only if certain, as the coach's sentences do. */
export function percent(chance: number): number {
  const whole = Math.round(100 * chance);
  return chance === 0 || chance === 1 ? whole : Math.min(Math.max(whole, 1), 99);
}

/** Return a call's cost in words. A wrong stake has a cost without changing the winning chance. */
export const cost = ({ given_away }: Pick<Grade, "given_away">) =>
  given_away < 0.02
    ? t("coaching.cost.stake")
    : t("coaching.cost", { points: percent(given_away) });
