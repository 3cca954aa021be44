import { useState } from "preact/hooks";
import type { OptionsView } from "../api/types";
import { saveSetup, setupOf } from "../rules/setup";
import { Select, Switch } from "../ui/fields";
import { layout } from "../ui/styles";
import { t } from "../words";
import { countsPenalties, UNITS } from "./Standings";
import type { TableProps } from "./table";

const CLOCKS = [15, 30, 60, 120];
const OWN_WORD = null;
const clockInWords = (seconds: number) => t(seconds ? "page.seconds" : "page.off", { seconds });

/** Return the options that are on, in words. */
export function optionsInWords({ aloud, hints, clock, locked }: Partial<OptionsView>): string[] {
  return [
    aloud && t("page.option.aloud"),
    hints && t("page.option.hints"),
    clock && t("page.option.clock.on", { seconds: clock }),
    locked && t("page.option.locked.on"),
  ].flatMap((words) => words || []);
}

/** The host's switches. */
export function Options({ table, view }: TableProps) {
  const { options } = view;
  const [typing, setTyping] = useState(false);
  const amend = async (changed: (now: OptionsView) => Partial<OptionsView>) => {
    const done = await table.enqueue((now) => ({ type: "options", ...changed(now.options) }));
    if (done) saveSetup(setupOf(table.view ?? view));
  };
  const change = (changed: Partial<OptionsView>) => amend(() => changed);
  const toggle = (name: "aloud" | "hints" | "locked") => (
    <Switch
      label={t(`page.option.${name}`)}
      about={t(`page.option.${name}.about`)}
      on={options[name]}
      onChange={() => amend((now) => ({ [name]: !now[name] }))}
    />
  );
  const clocks = [...new Set([0, ...CLOCKS, options.clock])].sort((a, b) => a - b);
  const ownWord = typing || !["", ...UNITS].includes(options.unit);
  return (
    <section class={layout.card}>
      <h2>{t("page.options")}</h2>
      {toggle("aloud")}
      {toggle("hints")}
      {table.transport.canInvite && toggle("locked")}
      <Select
        label={t("page.option.clock")}
        value={options.clock}
        choices={clocks.map((seconds) => [seconds, clockInWords(seconds)])}
        onChange={(clock) => change({ clock })}
      />
      {countsPenalties(view.rules) && (
        <Select<string | null>
          label={t("page.option.unit")}
          value={ownWord ? OWN_WORD : options.unit}
          choices={[
            ["", t("page.unit.neutral")],
            ...UNITS.map((unit): [string, string] => [unit, t(`page.unit.${unit}`)]),
            [OWN_WORD, t("page.unit.own")],
          ]}
          onChange={(unit) => {
            setTyping(unit === OWN_WORD);
            if (unit !== OWN_WORD) change({ unit });
          }}
        />
      )}
      {countsPenalties(view.rules) && ownWord && (
        <input
          key={options.unit}
          aria-label={t("page.unit.own")}
          placeholder={t("page.unit.example")}
          defaultValue={UNITS.includes(options.unit) ? "" : options.unit}
          onChange={(event) => change({ unit: event.currentTarget.value })}
        />
      )}
    </section>
  );
}
