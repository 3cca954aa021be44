import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

export const address = signal(new URL(location.href));

function arrive() {
  address.value = new URL(location.href);
}
addEventListener("popstate", arrive);

export function go(path: string): void {
  history.pushState(null, "", path);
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
