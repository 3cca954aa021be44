// Serves the app with no network. A new build takes over only once all of it is stored.

import { type AppFile, download, FOLDER, openCache, store, stored, urlOfFile } from "./files";

declare const self: ServiceWorkerGlobalScope;

const { packs, shell, relay, html } = BUILD;

async function storeAll(files: AppFile[]): Promise<void> {
  for (const file of files) if (!(await stored(file))) await store(file, await download(file));
}

/** Store this build. A first install stores only the page, so that the cup is ready at once. */
async function install(): Promise<void> {
  const held = self.registration.active ? await (await openCache()).keys() : [];
  const had = (path: string) => held.some(({ url }) => url.startsWith(FOLDER + path));
  const wanted = packs.filter((pack) => had(pack.book ? pack.path : "packs/"));
  await storeAll([...shell, ...(had("packs/") ? relay : []), ...wanted]);
}

async function activate(): Promise<void> {
  await self.clients.claim();
  const cache = await openCache();
  const own = new Set([...shell, ...relay, ...packs].map(urlOfFile));
  for (const request of await cache.keys()) {
    const newer = self.registration.installing ?? self.registration.waiting;
    if (!newer && !own.has(request.url)) await cache.delete(request);
  }
}

/** Activate this build, unless the app is open in another tab, which may be in mid-round. */
async function takeOver({ source }: ExtendableMessageEvent): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(FOLDER)).length > 1) source?.postMessage("busy");
  else await self.skipWaiting();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) =>
  event.waitUntil(
    event.data === "store the relay" ? storeAll(relay).catch(() => {}) : takeOver(event),
  ),
);
self.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "");
  const file = [...shell, ...relay].find(({ path }) => url === FOLDER + path);
  if (file) {
    event.respondWith(stored(file).then((found) => found ?? fetch(event.request)));
  } else if (url === FOLDER || url === `${FOLDER}index.html`) {
    // The HTML is embedded in this script, so the two always belong to one build.
    const headers = { "content-type": "text/html; charset=utf-8" };
    event.respondWith(new Response(html, { headers }));
  }
});
