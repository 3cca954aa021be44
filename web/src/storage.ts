// Values in localStorage. If that is full or blocked, they are kept in memory instead.

import { type Signal, signal } from "@preact/signals";

const unsaved = new Map<string, unknown>();

export function readLocal<T>(key: string, otherwise: T): T {
  if (unsaved.has(key)) return (unsaved.get(key) as T | null) ?? otherwise;
  try {
    return JSON.parse(localStorage.getItem(`dicecup.${key}`) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function writeLocal(key: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(`dicecup.${key}`);
    else localStorage.setItem(`dicecup.${key}`, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** Return a signal that is saved across reloads, and follows changes in other tabs. */
export function preference<T>(key: string, usual: T): Signal<T> {
  const value = signal(readLocal(key, usual));
  value.subscribe((now) => writeLocal(key, now === usual ? null : now));
  addEventListener("storage", (event) => {
    if (event.key === `dicecup.${key}`) value.value = readLocal(key, usual);
  });
  return value;
}

export const myName = preference("name", "");
