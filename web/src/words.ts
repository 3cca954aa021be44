// Sentences from the catalogues that Python shares. See dicecup/words/__init__.py.

import { effect } from "@preact/signals";
import type { Text } from "./api/types";
import { preference } from "./storage";

export const LANGUAGES = { en: "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文" };
export type Language = keyof typeof LANGUAGES;

type Catalogue = Record<string, string | { one: string; other: string }>;

const files = import.meta.glob<Catalogue>(
  ["../../src/dicecup/words/*/*.json", "!**/{terminal,text,serve,solver,*-cli}.json"],
  { eager: true, import: "default" },
);
const catalogues: Record<Language, Catalogue> = { en: {}, "zh-Hans": {}, "zh-Hant": {} };
for (const [path, entries] of Object.entries(files)) {
  Object.assign(catalogues[path.split("/").reverse()[1] as Language], entries);
}

function languageOf(tag: string): Language | undefined {
  if (/^en\b/i.test(tag)) return "en";
  if (!/^(zh|yue)\b/i.test(tag)) return undefined;
  return /\b(hant|tw|hk|mo|yue)\b/i.test(tag) && !/hans/i.test(tag) ? "zh-Hant" : "zh-Hans";
}

export const language = preference<Language>(
  "language",
  navigator.languages.map(languageOf).find(Boolean) ?? "en",
);
effect(() => {
  document.documentElement.lang = language.value;
});

export const hasText = (code: string) => code in catalogues.en;

/** Return a sentence. A component that calls this renders again when the language changes. */
export function t(code: string, params: Text["params"] = {}): string {
  const entry = catalogues[language.value][code] ?? catalogues.en[code] ?? code;
  const template = typeof entry === "string" ? entry : entry[params.count === 1 ? "one" : "other"];
  return template.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = params[name];
    return typeof value === "object" ? say(value) : String(value);
  });
}

export const say = (text: Text): string => t(text.code, text.params);

const chain = (code: string) => (parts: string[]) =>
  parts.length ? parts.reduce((first, second) => t(code, { first, second })) : "";

export const listing = chain("join.list");
export const sentences = chain("join.sentences");
