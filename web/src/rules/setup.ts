// A host's choices: kept on this device, and shared as a link.

import type { OptionsView, RulesView, Settings } from "../api/types";
import { readLocal, writeLocal } from "../storage";

/** A preset, and only the settings that the host changed. */
export interface Game {
  rules: string;
  settings: Settings;
}

export interface Setup extends Game {
  options: Partial<OptionsView>;
}

export const PRESETS = ["raven", "dahua", "dudo", "classic"];
const SAVED_OPTIONS = ["aloud", "hints", "clock", "unit"] as const;

export function gameOf({ name, settings, house_rules }: RulesView): Game {
  const changed = Object.entries(settings).filter(([setting]) => house_rules.includes(setting));
  return { rules: name, settings: Object.fromEntries(changed) };
}

export function setupOf({ rules, options }: { rules: RulesView; options: OptionsView }): Setup {
  const set = SAVED_OPTIONS.filter((name) => options[name]).map((name) => [name, options[name]]);
  return { ...gameOf(rules), options: Object.fromEntries(set) };
}

/** Return the setup last hosted with, or else the usual rules of a game. */
export const savedSetup = (rules = "dahua") =>
  readLocal<Setup>("setup", { rules, settings: {}, options: {} });
export const saveSetup = (setup: Setup) => writeLocal("setup", setup);

/** Return the path of a link that opens the home page with this setup. */
export function pathTo({ rules, settings, options }: Setup): string {
  const pairs = Object.entries({ rules, ...settings, ...options });
  return `/?${new URLSearchParams(pairs.map(([k, v]) => [k, String(v)]))}`;
}

/** Return the setup in a shared link. Its settings are checked later, by the rules form. */
export function setupIn(query: URLSearchParams): Setup | undefined {
  const rules = query.get("rules");
  if (!rules) return undefined;
  const setup: Setup = { rules, settings: {}, options: {} };
  for (const [name, text] of query) {
    if (name === "rules") continue;
    const literal = name !== "unit" && /^(true|false|null|0|[1-9]\d*)$/.test(text);
    const value = literal ? JSON.parse(text) : text;
    if (!SAVED_OPTIONS.some((option) => option === name)) setup.settings[name] = value;
    else if (fits(name, value)) Object.assign(setup.options, { [name]: value });
  }
  return setup;
}

/** Return whether an option is valid. The form cannot edit options, so bad ones are dropped. */
function fits(option: string, value: unknown): boolean {
  if (option === "unit") return [...String(value)].length <= 24;
  if (option === "clock") return typeof value === "number" && value >= 5 && value <= 300;
  return typeof value === "boolean";
}
