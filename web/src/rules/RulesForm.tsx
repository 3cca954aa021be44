// The house-rules form, built from the settings that the table service lists.

import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { errorMessage, request } from "../api/requests";
import type { Rulebook, Settings } from "../api/types";
import { useApi, useTransport } from "../api/useApi";
import { Button } from "../ui/Button";
import { ErrorMessage, FoldTitle, Stepper, Switch, Warning } from "../ui/fields";
import { classes, layout, typography } from "../ui/styles";
import { listing, say, t } from "../words";
import { Presets } from "./Presets";
import { type Game, gameOf } from "./setup";
import css from "./RulesForm.module.css";

type Field = Rulebook["form"][number];
type Value = Settings[string];

/** Return where a number starts when it is switched on. */
const firstValue = ([, most]: [number, number]) => (most > 10 ? 10 : 3);
const FEW = 10; // more settings than this are shown in groups

/** Return rules to edit. The table service checks each change, which takes a moment. */
export function useDraft(first: Game) {
  const [game, setGame] = useState(first);
  const latest = useRef(Promise.resolve(first));
  return {
    game,
    /** Queue a change, so that a quick second tap does not undo the first. */
    edit(next: (game: Game) => Promise<Game>) {
      latest.current = latest.current.then(next);
      latest.current.then(setGame);
    },
    /** Return the game once all queued changes are done. */
    settled: () => latest.current,
  };
}

const alike = (a: Settings, b: Settings) =>
  Object.keys({ ...a, ...b }).every((name) => a[name] === b[name]);

function Setting({ field, onChange }: { field: Field; onChange: (value: Value) => void }) {
  const { value, span } = field;
  const wording = { label: say(field.label), about: say(field.text) };
  if (typeof value === "boolean") {
    return (
      <Switch label={wording.label} about={say(field.example)} on={value} onChange={onChange} />
    );
  }
  if (span) {
    const range = span as [number, number];
    const number = typeof value === "number" && { value, range, onChange };
    if (!field.optional) return number ? <Stepper {...wording} {...number} /> : null;
    return (
      <>
        <Switch
          {...wording}
          on={!!number}
          onChange={(on) => onChange(on ? firstValue(range) : null)}
        />
        {number && <Stepper label={wording.label} {...number} />}
      </>
    );
  }
  return (
    <details>
      <FoldTitle {...wording} />
      <div class={layout.tight}>
        <p class={typography.note}>{say(field.example)}</p>
        {field.choices.map((choice) => (
          <Button
            key={choice.value}
            kind="choice"
            small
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

type FoldProps = { title: string; changed: number; open?: boolean; children: ComponentChildren };

function Fold({ title, changed: count, ...props }: FoldProps) {
  const about = t(count ? "page.house_rules.some" : "page.house_rules.none", { count });
  return (
    <details class={classes(layout.card, css.fold)} open={props.open}>
      <FoldTitle label={title} about={about} />
      {props.children}
    </details>
  );
}

function RuleSets(props: { sets: Rulebook["sets"]; game: Game; onPick: (set: Settings) => void }) {
  if (!props.sets.length) return null;
  return (
    <fieldset class={css.ruleSets} aria-label={t("rules.sets")}>
      {props.sets.map(({ name, settings }) => (
        <Button
          key={name}
          kind="choice"
          small
          pressed={alike(settings, props.game.settings)}
          onClick={() => props.onPick(settings)}
        >
          <b>{t(`rule_set.${name}`)}</b>
          <small>{t(`rule_set.${name}.about`)}</small>
        </Button>
      ))}
    </fieldset>
  );
}

export function RulesForm(props: { draft: ReturnType<typeof useDraft>; unfolded?: boolean }) {
  const transport = useTransport();
  const { game, edit } = props.draft;
  const { value: answer, error } = useApi<Rulebook>("/rules", { ...game, mend: true });
  const [trouble, setTrouble] = useState<{ at?: string; words: string[]; paused?: string }>({
    words: [],
  });
  // By game, the house rules that another setting has put out of play. They return when they can.
  const lapsed = useRef<Record<string, Settings>>({});
  const change = (next: (game: Game) => Game, at?: string) =>
    edit(async (before) => {
      try {
        const wanted = next(before);
        const waiting = lapsed.current[wanted.rules] ?? {};
        const settings = { ...waiting, ...wanted.settings };
        const body = { ...wanted, settings, mend: true };
        const { rules, left_out } = await request<Rulebook>(transport, "/rules", { body });
        const fresh = left_out.filter(({ setting }) => !(setting in waiting));
        const words = fresh.filter(({ lapsed }) => !lapsed).map(({ text }) => say(text));
        const labels = fresh
          .filter(({ lapsed }) => lapsed)
          .map(({ setting }) => t(`setting.${setting}`));
        setTrouble({ at, words, paused: at && !words.length ? listing(labels) : "" });
        if (at && words.length) return before; // undo a change that clashes with another
        const out = left_out
          .filter(({ lapsed }) => lapsed)
          .map(({ setting }) => [setting, settings[setting]]);
        lapsed.current[wanted.rules] = Object.fromEntries(out);
        return gameOf(rules);
      } catch (error) {
        setTrouble({ at, words: [errorMessage(error)] });
        return before;
      }
    });
  const pickSet = (settings: Settings) =>
    change((game) => {
      delete lapsed.current[game.rules];
      return { ...game, settings };
    });
  // A shared link or a saved setup may hold settings that cannot be used.
  const spoilt = !!answer?.left_out.length;
  useEffect(() => {
    if (spoilt) change((game) => game);
  }, [spoilt]);

  // Each game keeps its house rules while another is being looked at.
  const kept = useRef<Record<string, Settings>>({});
  kept.current[game.rules] = game.settings;
  const pick = (rules: string) => change(() => ({ rules, settings: kept.current[rules] ?? {} }));

  const warnings = (at?: string) =>
    trouble.at === at && trouble.words.map((words) => <Warning key={words}>{words}</Warning>);
  const isChanged = ({ name }: Field) => name in game.settings;
  const changed = (fields: Field[]) => fields.filter(isChanged).length;
  const set = (name: string, value: Value) =>
    change((game) => ({ ...game, settings: { ...game.settings, [name]: value } }), name);
  const settings = (fields: Field[]) =>
    fields.map((field) => (
      <div key={field.name} class={classes(css.setting, isChanged(field) && css.changed)}>
        <Setting field={field} onChange={(value) => set(field.name, value)} />
        {warnings(field.name)}
        {trouble.at === field.name && trouble.paused && (
          <p class={typography.note} role="status">
            {t("rules.lapsed", { settings: trouble.paused })}
          </p>
        )}
      </div>
    ));
  const form = answer?.form ?? [];
  const folds = [...new Set(form.map(({ group }) => group))].map((group) => {
    const fields = form.filter((field) => field.group === group);
    return (
      <Fold key={group} title={t(`group.${group}`)} changed={changed(fields)}>
        {settings(fields)}
      </Fold>
    );
  });
  return (
    <>
      <Presets chosen={game.rules} onPick={({ name }) => pick(name)} />
      <ErrorMessage error={error} />
      {warnings()}
      {answer && (
        <>
          <RuleSets sets={answer.sets} game={game} onPick={pickSet} />
          <Fold title={t("page.house_rules")} changed={changed(form)} open={props.unfolded}>
            {form.length <= FEW ? settings(form) : folds}
          </Fold>
        </>
      )}
    </>
  );
}
