// Which table this device serves, and from which of its tabs: the one that was last looked at.

import { signal } from "@preact/signals";
import { randomId } from "../api/requests";
import { readLocal, writeLocal } from "../storage";
import { leftBehind } from "./handOver";
import { Host } from "./host";
import { type Served, sharedTable, tableToServe } from "./saved";

const tab = randomId();
/** The shared table on this tab's screen, if this device is its host. */
let shown: string | undefined;

/** The table that this tab is serving. */
export const host = signal<Host | undefined>(undefined);

function follow(): void {
  const served = tableToServe();
  if (served?.tab === "") writeLocal("served", { ...served, tab });
  const code = served && [tab, ""].includes(served.tab) ? served.code : undefined;
  if (host.peek()?.code === code) return;
  host.peek()?.close();
  const { invitation, secretKey } = sharedTable(code ?? "") ?? {};
  host.value = code && invitation && secretKey ? new Host(code, invitation, secretKey) : undefined;
}

function claim(): void {
  const served = shown ? { code: shown, at: Date.now() } : tableToServe();
  if (served) writeLocal("served", { ...served, tab });
  follow();
}

/** Serve a table in place of any other, and again whenever this tab is looked at, until undone. */
export function serve(code: string): () => void {
  shown = code;
  claim();
  return () => {
    if (shown === code) shown = undefined;
  };
}

leftBehind.subscribe((code) => {
  if (tableToServe()?.code !== code) return;
  writeLocal("served", null);
  follow();
});

const claimIfShown = () => document.hidden || claim();

for (const event of ["visibilitychange", "focus", "pageshow"]) {
  addEventListener(event, claimIfShown);
}
addEventListener("storage", ({ key }) => key === "dicecup.served" && follow());
addEventListener("pagehide", () => {
  const served = readLocal<Served | null>("served", null);
  if (served?.tab === tab) writeLocal("served", { ...served, tab: "" });
});
claimIfShown();
