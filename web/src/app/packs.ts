// Downloading and storing the packs that make up the app's Python.

import { signal } from "@preact/signals";
import { download, type Pack, store, stored } from "./files";

export const ENGINE = BUILD.packs.filter((pack) => !pack.book);
export const BOOKS = BUILD.packs.filter((pack) => pack.book);

/** The names of the packs that are stored for offline use. */
export const storedPacks = signal<string[]>([]);
/** By pack, the bytes received in the current download. */
export const downloaded = signal<Record<string, number>>({});
/** The browser would not store a pack. */
export const storageFailed = signal(false);

export const allStored = (packs: Pack[]) =>
  packs.every(({ name }) => storedPacks.value.includes(name));

const blobs = new Map<Pack, Promise<Blob>>();
let downloads = 0;

function markStored({ name }: Pack): void {
  storedPacks.value = [...storedPacks.value, name];
}

async function fetchAndStore(pack: Pack): Promise<Blob> {
  const count = (bytes: number) => {
    const sum = (downloaded.value[pack.name] ?? 0) + bytes;
    downloaded.value = { ...downloaded.value, [pack.name]: sum };
  };
  downloaded.value = { ...downloaded.value, [pack.name]: 0 };
  downloads++;
  try {
    const blob = await download(pack, count);
    await store(pack, blob).then(
      () => markStored(pack),
      () => (storageFailed.value = true),
    );
    return blob;
  } finally {
    if (!--downloads) downloaded.value = {};
  }
}

/** Return a pack from the cache, or else download it. A failure is not remembered. */
export function loadPack(pack: Pack): Promise<Blob> {
  const blob =
    blobs.get(pack) ?? stored(pack).then((found) => found?.blob() ?? fetchAndStore(pack));
  blobs.set(pack, blob);
  blob.catch(() => blobs.delete(pack));
  return blob;
}

for (const pack of BUILD.packs) stored(pack).then((found) => found && markStored(pack));
