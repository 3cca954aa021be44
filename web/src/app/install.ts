// Installing the app: its service worker and its updates.

import { signal } from "@preact/signals";
import { address } from "../router";
import { announce } from "../ui/toasts";
import { FOLDER, type Obstacle } from "./files";

/** Whether the page itself, and so the cup, opens with no network; and if not, why. */
export const pageStored = signal<"soon" | "yes" | "impossible" | Obstacle>("soon");
/** A newer build, stored whole and waiting to take over. */
export const update = signal<ServiceWorker | undefined>(undefined);
/** Opens the browser's own offer to install, where it has one. */
export const offerInstall = signal<(() => void) | undefined>(undefined);

let registered: Promise<ServiceWorkerRegistration> | undefined;
let updateWanted = false;

export const applyUpdate = () => update.value?.postMessage("take over");

/** Fetch the newest build and reload with it, even at a table. */
export async function updateNow(): Promise<void> {
  updateWanted = true;
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.update().catch(() => {});
  if (registration?.active && (registration.installing || registration.waiting)) applyUpdate();
  else location.reload();
}

async function register(): Promise<ServiceWorkerRegistration> {
  const workers = navigator.serviceWorker;
  let controlled = !!workers.controller;
  workers.oncontrollerchange = () => {
    if (controlled) location.reload();
    controlled = true;
  };
  workers.onmessage = () => announce("app.update.busy");

  const registration =
    (controlled && (await workers.getRegistration())) ||
    (await workers.register(`${FOLDER}service-worker.js`));
  const look = () => {
    const { installing, waiting, active } = registration;
    installing?.addEventListener("statechange", look);
    update.value = (active && waiting) || undefined;
    if (updateWanted) applyUpdate();
  };
  registration.addEventListener("updatefound", look);
  look();
  if (address.value.pathname === "/") applyUpdate();
  // An installed app can stay open for weeks, and browsers check for updates only on a page load.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
  await workers.ready;
  return registration;
}

/** Have the service worker store what is missing of the page, and note how that went. */
export async function storePage(withRelay: boolean): Promise<void> {
  try {
    registered ??= register();
    const { active } = await registered;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => (pageStored.value = data);
    active?.postMessage({ withRelay }, [port2]);
  } catch (error) {
    registered = undefined;
    // A script that could not be fetched is a TypeError, and a browser's refusal is not.
    const cut = navigator.serviceWorker && (error as Error).name === "TypeError";
    pageStored.value = cut ? "download" : "impossible";
  }
}

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offerInstall.value = () => {
    offerInstall.value = undefined;
    (event as Event & { prompt(): void }).prompt();
  };
});
