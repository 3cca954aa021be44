import type { RulesView } from "../api/types";
import { useApi } from "../api/useApi";
import { lookOf } from "../dice/calls";
import { Die } from "../dice/Die";
import { Button } from "../ui/Button";
import { ErrorMessage } from "../ui/fields";
import { t } from "../words";
import css from "./Presets.module.css";

const EMBLEMS = [
  [5, 1],
  [4, 1],
  [6, 1],
  [3, 5],
];

/** The games, as tiles to pick among. */
export function Presets(props: { chosen: string; onPick: (rules: RulesView) => void }) {
  const { value: answer, error } = useApi<RulesView[]>("/presets");
  if (error && !answer) return <ErrorMessage error={error} />;
  return (
    <div class={css.presets}>
      {answer?.map((rules, i) => (
        <Button
          key={rules.name}
          class={css.preset}
          pressed={props.chosen === rules.name}
          onClick={() => props.onPick(rules)}
        >
          <span class={css.emblem}>
            {EMBLEMS[i % EMBLEMS.length]?.map((face) => (
              <Die key={face} face={face} look={lookOf(rules)} />
            ))}
          </span>
          <b>{t(`preset.${rules.name}`)}</b>
          <small>{t(`preset.${rules.name}.about`)}</small>
        </Button>
      ))}
    </div>
  );
}
