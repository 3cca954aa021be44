// Installing the app: its service worker, its updates, and persistent storage.

import { signal } from "@preact/signals";
import { address } from "../router";
import { toast } from "../ui/toasts";
import { t } from "../words";
import { FOLDER } from "./files";

/** Whether the page itself, and so the cup, opens with no network. */
export const pageStored = signal<"no" | "soon" | "yes">("soon");
/** A newer build, stored whole and waiting to take over. */
export const update = signal<ServiceWorker | undefined>(undefined);
/** The browser has promised not to clear the app's storage by itself. */
export const persistent = signal(false);
/** Opens the browser's own offer to install, where it has one. */
export const offerInstall = signal<(() => void) | undefined>(undefined);

let [asked, installed, updateWanted] = [false, false, false];

const notePersistence = (answer?: Promise<boolean>) =>
  answer?.then((granted) => (persistent.value = granted)).catch(() => {});

/** Ask for persistent storage, once. Firefox prompts for it, so wait until there is a game. */
export function askToPersist(): void {
  if (asked) return;
  asked = true;
  notePersistence(navigator.storage?.persist?.());
}

export const applyUpdate = () => update.value?.postMessage("take over");

/** Fetch the newest build and reload with it, even at a table. */
export async function updateNow(): Promise<void> {
  updateWanted = true;
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.update().catch(() => {});
  if (registration?.active && (registration.installing || registration.waiting)) applyUpdate();
  else location.reload();
}

/** Have the relay's code stored, which a first visit leaves out. */
export const storeRelay = () =>
  navigator.serviceWorker.ready.then(({ active }) => active?.postMessage("store the relay"));

async function register(): Promise<void> {
  const workers = navigator.serviceWorker;
  let controlled = !!workers.controller;
  workers.addEventListener("controllerchange", () => {
    if (controlled) location.reload();
    controlled = true;
  });
  workers.onmessage = () => toast(t("app.update.busy"));
  workers.ready.then(() => (pageStored.value = "yes"));

  const registration =
    (controlled && (await workers.getRegistration())) ||
    (await workers.register(`${FOLDER}service-worker.js`));
  const look = () => {
    const { installing, waiting, active } = registration;
    installing?.addEventListener("statechange", look);
    update.value = (active && waiting) || undefined;
    if (updateWanted) applyUpdate();
    if (!(installing || waiting || active)) pageStored.value = "no";
  };
  registration.addEventListener("updatefound", look);
  look();
  if (address.value.pathname === "/") applyUpdate();
  // An installed app can stay open for weeks, and browsers check for updates only on a page load.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

export function install(): void {
  if (installed) return;
  installed = true;
  register().catch(() => (pageStored.value = "no"));
  notePersistence(navigator.storage?.persisted?.());
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offerInstall.value = () => {
      offerInstall.value = undefined;
      (event as Event & { prompt(): void }).prompt();
    };
  });
}
