// The page's end of the worker, which runs the same Python as a server does.

import { effect, signal } from "@preact/signals";
import { randomId, sleep } from "../api/requests";
import { type ApiResponse, refusal } from "../api/transport";
import { toast } from "../ui/toasts";
import { t } from "../words";
import { FOLDER, type Pack } from "./files";
import { askToPersist } from "./install";
import { BOOKS, ENGINE, loadPack, storedPacks } from "./packs";
import type { FromWorker, ToWorker, WorkerRequest } from "./worker/messages";

/** How long a bot or the coach waits for a book to download before going on without it. */
const BOOK_WAIT = 10_000;
/** After this many crashes with no response between them, the worker is not restarted. */
const MAX_CRASHES = 3;

/** Responses that need no Python, so that the home page and the cup do not wait for it. */
const KNOWN: Record<string, unknown> = {
  "/presets": BUILD.presets,
  "/site": { url: `${FOLDER}#`, reachable: !/^(localhost|127\.|\[::1)/.test(location.hostname) },
};

export const engine = signal<"idle" | "starting" | "ready" | "missing" | "unsupported">("idle");

const waiting = new Map<number, { request: WorkerRequest; settle(response: ApiResponse): void }>();
/** The books whose download failed. */
const missingBooks = new Set<string>();
let worker: Promise<Worker | undefined> | undefined;
let [lastId, crashes] = [0, 0];

const post = (message: ToWorker) => worker?.then((running) => running?.postMessage(message));

function giveUp(why: "missing" | "unsupported"): undefined {
  [engine.value, worker, crashes] = [why, undefined, 0];
  for (const { settle } of waiting.values()) settle(refusal(`app.engine.${why}`));
}

async function sendBook(name: string): Promise<void> {
  const arrival = loadPack(BOOKS.find((book) => book.name === name) as Pack).then(
    (book) => post({ book })?.then(() => true),
    () => {
      missingBooks.add(name);
      toast(t("app.book.without"));
    },
  );
  if (!(await Promise.race([arrival, sleep(BOOK_WAIT)]))) await post({ without: name });
}

function retryBooks(names: string[]): void {
  for (const name of names) if (missingBooks.delete(name)) sendBook(name);
}

effect(() => retryBooks(storedPacks.value));
addEventListener("online", () => {
  if (engine.value === "missing") start();
  retryBooks([...missingBooks]);
});

async function launch(): Promise<Worker | undefined> {
  const fetched = ENGINE.map(async (pack) => [pack.name, await loadPack(pack)]);
  if (!(await Promise.allSettled(fetched)).every(({ status }) => status === "fulfilled")) {
    return giveUp("missing");
  }
  const running = new Worker(FOLDER + BUILD.worker, { type: "module" });
  const lock = `dicecup-worker ${randomId()}`;
  const end = (hopeless: boolean) => {
    if (!running.onmessage) return;
    running.onmessage = running.onerror = null;
    running.terminate();
    if (hopeless || ++crashes >= MAX_CRASHES) return giveUp("unsupported");
    worker = undefined;
    start();
    // Resending is safe: a command's id stops it from being applied twice.
    for (const [id, { request }] of waiting) post({ id, request });
  };
  running.onerror = () => end(false);
  running.onmessage = async ({ data }: MessageEvent<FromWorker>) => {
    if ("response" in data) {
      crashes = 0;
      waiting.get(data.id)?.settle(data.response);
    } else if ("wants" in data) {
      await sendBook(data.wants);
      const request = waiting.get(data.id)?.request;
      if (request) post({ id: data.id, request });
    } else if (data.state === "alive") navigator.locks.request(lock, () => end(false));
    else if (data.state === "ready") engine.value = "ready";
    else end(true);
  };
  running.postMessage({ engine: Object.fromEntries(await Promise.all(fetched)), lock });
  return running;
}

/** Start Python, unless it is running or starting. */
export function start(): void {
  if (worker) return;
  if (["Worker", "WebAssembly", "DecompressionStream"].some((need) => !(need in window))) {
    giveUp("unsupported");
    return;
  }
  engine.value = "starting";
  worker = launch().catch(() => giveUp("unsupported"));
}

/** Send the worker a request, starting it if need be. */
export async function askWorker(
  request: WorkerRequest,
  signal?: AbortSignal,
): Promise<ApiResponse> {
  if (request.path in KNOWN) return { status: 200, body: KNOWN[request.path] };
  if (request.path === "/tables") askToPersist();
  const id = ++lastId;
  let cancel = () => {};
  return new Promise<ApiResponse>((settle, reject) => {
    cancel = () => {
      post({ cancel: id });
      reject(signal?.reason);
    };
    signal?.addEventListener("abort", cancel);
    waiting.set(id, { request, settle });
    start();
    post({ id, request });
  }).finally(() => {
    waiting.delete(id);
    signal?.removeEventListener("abort", cancel);
  });
}
