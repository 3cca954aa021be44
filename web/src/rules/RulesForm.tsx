// The house-rules form, built from what the server says can be set.

import { useRef, useState } from "preact/hooks";
import { Refusal, request } from "../api/http";
import type { Rulebook, Settings } from "../api/types";
import { useAnswer } from "../api/useAnswer";
import { Button } from "../ui/Button";
import { Problem, Stepper, Switch } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { say, t } from "../words";
import { Presets } from "./Presets";
import type { Game } from "./setup";

type Field = Rulebook["form"][number];
type Value = Settings[string];

const FIRST_LIMIT = 10;

/** `game` with one setting changed, less those that then have no bearing or are as usual. */
async function amended(game: Game, name: string, value: Value): Promise<Game> {
  const settings = { ...game.settings, [name]: value };
  for (;;) {
    try {
      const { form } = await request<Rulebook>("/rules", { body: { ...game, settings } });
      const changed = form.filter((field) => field.name in settings && field.value !== field.usual);
      return { ...game, settings: Object.fromEntries(changed.map((f) => [f.name, f.value])) };
    } catch (error) {
      const lapsed = error instanceof Refusal && error.text.code === "error.setting_needs";
      const [setting = name] = lapsed ? String(error.text.params.setting).split("=") : [];
      if (setting === name || !(setting in settings)) throw error;
      delete settings[setting];
    }
  }
}

function Setting({ field, onChange }: { field: Field; onChange: (value: Value) => void }) {
  const { value, span } = field;
  const wording = { label: say(field.label), about: say(field.text) };
  if (typeof value === "boolean") return <Switch {...wording} on={value} onChange={onChange} />;
  if (span) {
    const [low, high] = span as [number, number];
    const number = typeof value === "number" && { value, low, high, onChange };
    if (!field.optional) return number ? <Stepper {...wording} {...number} /> : null;
    return (
      <>
        <Switch {...wording} on={!!number} onChange={(on) => onChange(on ? FIRST_LIMIT : null)} />
        {number && <Stepper label={wording.label} {...number} />}
      </>
    );
  }
  return (
    <details>
      <summary class="row">
        <span class="wording">
          {wording.label}
          <small>{wording.about}</small>
        </span>
        <Icon name="down" />
      </summary>
      <div class="stack tight">
        {field.choices.map((choice) => (
          <Button
            key={choice.value}
            kind="choice small"
            pressed={choice.value === value}
            onClick={() => onChange(choice.value)}
          >
            {say(choice.text)}
          </Button>
        ))}
      </div>
    </details>
  );
}

export function RulesForm(props: {
  game: Game;
  onChange: (game: Game) => void;
  unfolded?: boolean;
}) {
  const { game, onChange } = props;
  const { answer, error } = useAnswer<Rulebook>("/rules", game);
  const [refused, setRefused] = useState<{ name: string; error: unknown }>();
  // Changes take their turn, so that a quick second tap does not undo the first.
  const queue = useRef(Promise.resolve());
  const latest = useRef(game);
  latest.current = game;
  const change = (name: string) => (value: Value) => {
    queue.current = queue.current.then(async () => {
      try {
        latest.current = await amended(latest.current, name, value);
        onChange(latest.current);
        setRefused(undefined);
      } catch (error) {
        setRefused({ name, error });
      }
    });
  };
  const count = Object.keys(game.settings).length;
  return (
    <>
      <Presets chosen={game.rules} onPick={({ name }) => onChange({ rules: name, settings: {} })} />
      <Problem error={error} />
      {answer && (
        <details class="card house-rules" open={props.unfolded}>
          <summary class="row">
            <span class="wording">
              {t("page.house_rules")}
              <small>
                {t(count ? "page.house_rules.some" : "page.house_rules.none", { count })}
              </small>
            </span>
            <Icon name="down" />
          </summary>
          {answer.form.map((field) => (
            <div
              key={field.name}
              class={field.name in game.settings ? "setting changed" : "setting"}
            >
              <Setting field={field} onChange={change(field.name)} />
              {refused?.name === field.name && <Problem error={refused.error} />}
            </div>
          ))}
        </details>
      )}
    </>
  );
}
