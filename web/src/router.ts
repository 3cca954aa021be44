import { signal } from "@preact/signals";

// A static file server knows only the app's own folder, so the app's paths go after a "#".
const HASH_PATHS = import.meta.env.MODE === "app";

const here = () =>
  new URL(HASH_PATHS ? `${location.origin}/${location.hash.replace(/^#\/*/, "")}` : location.href);

/** Where the page is, as a path such as "/t/CODE" with its query. */
export const address = signal(here());

/** Return the `href` that leads to `path`. */
export const hrefOf = (path: string) => (HASH_PATHS ? `#${path}` : path);

/** Return the full URL of `path`, for sharing. */
export const urlOf = (path: string) => new URL(hrefOf(path), location.href).href;

// While a sheet is open, a spare history entry lets Back close it without leaving the page. The
// entry stays after the sheet closes, because removing it is slow and would race the next link.
const SPARE = "spare";
const closers: (() => void)[] = [];
let onSpare = history.state === SPARE;

function addSpare() {
  if (!onSpare) history.pushState(SPARE, "");
  onSpare = true;
}

/** Make Back call `close` instead of leaving, and return a function that undoes this. */
export function interceptBack(close: () => void): () => void {
  closers.push(close);
  addSpare();
  return () => closers.splice(closers.indexOf(close), 1);
}

function arrive() {
  onSpare = history.state === SPARE;
  address.value = here();
}

addEventListener("popstate", () => {
  if (!onSpare || here().href !== address.value.href) return arrive();
  onSpare = false;
  const [top, beneath] = [...closers].reverse();
  if (beneath) addSpare();
  if (top) top();
  else history.back();
});

/** Go to `path`. With `replace`, Back does not return to the current address. */
export function go(path: string, { replace = false } = {}): void {
  history[onSpare || replace ? "replaceState" : "pushState"](null, "", hrefOf(path));
  scrollTo(0, 0);
  arrive();
}
