// Sentences from the catalogues that Python shares. See dicecup/words/__init__.py.

import { computed, effect, signal } from "@preact/signals";
import type { Text } from "./api/types";
import { preference } from "./storage";

export const LANGUAGES = { en: "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文" };
export type Language = keyof typeof LANGUAGES;

type Catalogue = Record<string, string | { one: string; other: string }>;

// Only the chosen language is fetched, to keep the first load small.
const FILES = {
  en: () => import("./catalogues/en"),
  "zh-Hans": () => import("./catalogues/zh-Hans"),
  "zh-Hant": () => import("./catalogues/zh-Hant"),
};
const inUse = signal<Record<string, object> | undefined>(undefined);
const catalogue = computed((): Catalogue => Object.assign({}, ...Object.values(inUse.value ?? {})));

function languageOf(tag: string): Language | undefined {
  if (/^en\b/i.test(tag)) return "en";
  if (!/^(zh|yue)\b/i.test(tag)) return undefined;
  return /\b(hant|tw|hk|mo|yue)\b/i.test(tag) && !/hans/i.test(tag) ? "zh-Hant" : "zh-Hans";
}

export const language = preference<Language>(
  "language",
  navigator.languages.map(languageOf).find(Boolean) ?? "en",
);

async function speak(tag: Language): Promise<void> {
  const { default: files } = await FILES[tag]();
  if (inUse.peek() && language.peek() !== tag) return;
  inUse.value = files;
  document.documentElement.lang = tag;
}

/** Settles once the chosen language is in use, or else English. It rejects if neither came. */
export const languageLoaded = speak(language.peek()).catch(() => speak("en"));

effect(() => {
  speak(language.value).catch(() => {});
});

export const hasText = (code: string) => code in catalogue.value;

/** Return a sentence. A component that calls this renders again when the language changes. */
export function t(code: string, params: Text["params"] = {}): string {
  const entry = catalogue.value[code] ?? code;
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
