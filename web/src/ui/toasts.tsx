import { signal } from "@preact/signals";
import { errorMessage } from "../api/errors";
import { address } from "../router";

const shown = signal<{ id: number; words: string; bad: boolean }[]>([]);
let count = 0;

// Clear a table's news on leaving its page.
address.subscribe(() => {
  shown.value = [];
});

export function toast(words: string, bad = false): void {
  const id = ++count;
  const others = shown.value.filter((item) => item.words !== words);
  shown.value = [...others.slice(-1), { id, words, bad }];
  setTimeout(
    () => {
      shown.value = shown.value.filter((item) => item.id !== id);
    },
    bad ? 5000 : 3000,
  );
}

export const toastError = (error: unknown) => toast(errorMessage(error), true);

export function Toasts() {
  return (
    <div class="toasts" role="status" aria-atomic="false">
      {shown.value.map(({ id, words, bad }) => (
        <p key={id} class={bad ? "toast bad" : "toast"}>
          {words}
        </p>
      ))}
    </div>
  );
}
