// The installable app: the same screens as a server's page, with their tables on this device.

import { effect } from "@preact/signals";
import { showPage } from "../App";
import { opponent, soloSeats } from "../home/solo";
import { sharedTable, tableToServe } from "../relay/saved";
import { address } from "../router";
import { tableAt } from "../table/address";
import { AppTable } from "./AppTable";
import { engine, start } from "./device";
import { install, pageStored, storeRelay } from "./install";
import { DownloadProgress, Offline, offline } from "./Offline";
import { allStored, BOOKS, ENGINE, loadPack } from "./packs";
import { loadRelay, transport } from "./transport";

/** Return whether this is another phone's table, where a guest needs neither Python nor the app. */
function visiting(): boolean {
  const table = tableAt(address.value);
  const shared = table && sharedTable(table.code);
  return shared ? !shared.secretKey : !!table?.invitation;
}

effect(() => {
  if (!visiting() || navigator.serviceWorker?.controller) install();
});

// Start Python early, except for a guest and for someone who has opened only the cup.
effect(() => {
  const needed = !visiting() && address.value.pathname !== "/cup";
  if (needed && engine.peek() !== "unsupported") start();
});

effect(() => {
  if (pageStored.value === "yes" && allStored(ENGINE)) storeRelay();
});

if (tableToServe()) loadRelay().catch(() => {});

// Download Master's books as soon as it is picked, since the network may be gone by its turn.
effect(() => {
  if (opponent.value !== "master" || !allStored(ENGINE)) return;
  const wanted = ["raven", "dudo", "classic", soloSeats.value === 2 && "dahua"];
  for (const book of BOOKS) if (wanted.includes(book.name)) loadPack(book).catch(() => {});
});

effect(() => {
  document.documentElement.dataset.offline = offline.value;
});

showPage({
  transport,
  Table: AppTable,
  status: <Offline />,
  overlay: <DownloadProgress floating />,
});
