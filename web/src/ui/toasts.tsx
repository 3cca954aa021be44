import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { errorMessage } from "../api/requests";
import { address } from "../router";
import { languageLoaded, t } from "../words";
import { classes } from "./styles";
import css from "./toasts.module.css";

const shown = signal<{ id: number; words: string; bad: boolean }[]>([]);
let count = 0;

// Clear a table's news on leaving its page.
address.subscribe(() => (shown.value = []));

export function toast(words: string, bad = false): void {
  const id = ++count;
  const others = shown.value.filter((item) => item.words !== words);
  shown.value = [...others.slice(-1), { id, words, bad }];
  const hide = () => (shown.value = shown.value.filter((item) => item.id !== id));
  setTimeout(hide, Math.max(bad ? 5000 : 3000, words.length * 70));
}

/** Show a catalogue's sentence, from code that may run before the catalogue has arrived. */
export const announce = (code: string) => void languageLoaded.then(() => toast(t(code)));

export const toastError = (error: unknown) => toast(errorMessage(error), true);

export function Toasts() {
  return (
    <div class={css.toasts} role="status" aria-atomic="false">
      {shown.value.map(({ id, words, bad }) => (
        <p key={id} class={classes(css.toast, bad && css.bad)}>
          {words}
        </p>
      ))}
    </div>
  );
}

/** A warning that looks like a toast, and stays for as long as it is rendered. */
export function Banner({ children }: { children: ComponentChildren }) {
  return (
    <p class={classes(css.toast, css.bad, css.banner)} role="alert">
      {children}
    </p>
  );
}
