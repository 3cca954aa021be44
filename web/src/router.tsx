import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

export const address = signal(new URL(location.href));

// While a sheet is open, a spare entry in the history lets Back close it and stay at the table.
// The entry outlives its sheet, because removing one is slow and would race the next link.
const SPARE = "spare";
const closers: (() => void)[] = [];
let onSpare = history.state === SPARE;

function addSpare() {
  if (!onSpare) history.pushState(SPARE, "");
  onSpare = true;
}

/** Until the returned function is called, Back calls `close` instead of leaving. */
export function catchBack(close: () => void): () => void {
  closers.push(close);
  addSpare();
  return () => closers.splice(closers.indexOf(close), 1);
}

function arrive() {
  onSpare = history.state === SPARE;
  address.value = new URL(location.href);
}

addEventListener("popstate", () => {
  if (!onSpare || location.href !== address.value.href) return arrive();
  onSpare = false;
  const [top, beneath] = [...closers].reverse();
  if (beneath) addSpare();
  if (top) top();
  else history.back();
});

export function go(path: string): void {
  history[onSpare ? "replaceState" : "pushState"](null, "", path);
  scrollTo(0, 0);
  arrive();
}

/** A link within the page, followed without a reload. */
export function Link(props: {
  href: string;
  class?: string;
  "aria-label"?: string;
  children: ComponentChildren;
}) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(props.href);
  };
  return <a {...props} href={props.href} onClick={follow} />;
}
