// The installable app: the same screens as a server's page, with their tables on this device.

import { effect } from "@preact/signals";
import { showPage } from "../App";
import { opponent, soloSeats } from "../home/solo";
import { address } from "../router";
import { device, engine, start } from "./device";
import { install } from "./install";
import { DownloadProgress, Offline, offline } from "./Offline";
import { allStored, BOOKS, ENGINE, loadPack } from "./packs";

const atCup = () => address.value.pathname === "/cup";

install();

// Start Python early, except for someone who has opened only the cup.
effect(() => {
  if (!atCup() && engine.peek() !== "unsupported") start();
});

// Download Master's books as soon as it is picked, since the network may be gone by its turn.
effect(() => {
  if (opponent.value !== "master" || !allStored(ENGINE)) return;
  const wanted = BOOKS.filter(({ name }) => name === "raven" || soloSeats.value === 2);
  for (const book of wanted) loadPack(book).catch(() => {});
});

effect(() => {
  document.documentElement.dataset.offline = offline.value;
});

showPage({ transport: device, status: <Offline />, overlay: <DownloadProgress floating /> });
