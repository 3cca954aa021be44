// The page's end of the worker, which runs the same Python as a server does.

import { effect, signal } from "@preact/signals";
import { randomId, sleep } from "../api/requests";
import { type ApiResponse, RECOVERED, refusal } from "../api/transport";
import type { Game } from "../rules/setup";
import { announce } from "../ui/toasts";
import { forgetCrash, lastStartCrashed, setStarting } from "./crashes";
import {
  discard,
  ENGINE,
  FOLDER,
  type Pack,
  SNAPSHOT,
  store,
  storedSnapshot,
  urlOfFile,
  WASM,
} from "./files";
import { allStored, BOOKS, loadPack, lookInCache } from "./packs";
import type { FromWorker, Shortcuts, ToWorker, WorkerRequest } from "./worker/messages";

/** How long a bot or the coach waits for a book to download before going on without it. */
const BOOK_WAIT = 10_000;
/** After this many crashes with no response between them, the worker is not restarted. */
const MAX_CRASHES = 3;

/** Why Python is not running. */
type Failure = "missing" | "unsupported" | "crashed";

export const engine = signal<"idle" | "starting" | "ready" | Failure>("idle");

const waiting = new Map<number, { request: WorkerRequest; settle(response: ApiResponse): void }>();
/** The books whose download failed. */
const missingBooks = new Set<string>();
const sentAhead = new Set<string>();
let worker: Promise<Worker | undefined> | undefined;
let [lastId, crashes] = [0, 0];

const post = (message: ToWorker) => worker?.then((running) => running?.postMessage(message));

const bookNamed = (name: string) => BOOKS.find((book) => book.name === name) as Pack;

function giveUp(why: Failure): undefined {
  [engine.value, worker, crashes] = [why, undefined, 0];
  for (const { settle } of waiting.values()) settle(refusal(`app.engine.${why}`));
}

async function sendBook(name: string): Promise<void> {
  const arrival = loadPack(bookNamed(name)).then(
    (book) => post({ book })?.then(() => true),
    () => {
      missingBooks.add(name);
      announce("app.book.without");
    },
  );
  if (!(await Promise.race([arrival, sleep(BOOK_WAIT)]))) await post({ without: name });
}

/** Send a book that nothing waits for yet. If that fails, `sendBook` tries again and says so. */
function sendAhead(name: string, mayDownload: boolean): void {
  if (sentAhead.has(name) || !(mayDownload || allStored([bookNamed(name)]))) return;
  sentAhead.add(name);
  loadPack(bookNamed(name)).then(
    (book) => post({ book }),
    () => {},
  );
}

function retryBooks(books: Pack[]): void {
  for (const { name } of books) if (missingBooks.delete(name)) sendBook(name);
}

effect(() => retryBooks(BOOKS.filter((book) => allStored([book]))));
addEventListener("online", () => retryBooks(BOOKS));

async function keep({ snapshot, wasm }: Shortcuts): Promise<void> {
  await store(WASM, wasm);
  await store(SNAPSHOT, snapshot);
  await lookInCache();
}

async function becomeReady(made: Shortcuts | undefined): Promise<void> {
  setStarting(false);
  if (made) await keep(made).catch(() => {});
  if (engine.value === "starting") engine.value = "ready";
  dispatchEvent(new Event(RECOVERED));
}

/** After any failure, the next start is from nothing, in case the snapshot was the cause. */
const dropSnapshot = () => discard(SNAPSHOT).then(lookInCache, () => {});

async function launch(): Promise<Worker | undefined> {
  if (await lastStartCrashed()) {
    await dropSnapshot();
    return giveUp("crashed");
  }
  const fetched = ENGINE.map(async (pack) => [pack.name, await loadPack(pack)]);
  if (!(await Promise.allSettled(fetched)).every(({ status }) => status === "fulfilled")) {
    return giveUp("missing");
  }
  const snapshot = await storedSnapshot();
  const name = String(navigator.maxTouchPoints); // see worker/ipad.ts
  const running = new Worker(FOLDER + BUILD.worker, { type: "module", name });
  const lock = `dicecup-worker ${randomId()}`;
  const end = async (hopeless: boolean) => {
    if (!running.onmessage) return;
    running.onmessage = running.onerror = null;
    running.terminate();
    setStarting(false);
    if (snapshot) await dropSnapshot();
    if (hopeless && !snapshot) return giveUp("unsupported");
    if (++crashes >= MAX_CRASHES) {
      // A script that cannot be downloaded fails in the same way as one that cannot be run.
      const script = await fetch(FOLDER + BUILD.worker).catch(() => undefined);
      return giveUp(script?.ok ? "unsupported" : "missing");
    }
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
    } else if ("expects" in data) sendAhead(data.expects, data.need);
    else if (data.state === "ready") becomeReady(data.made);
    else if (data.state === "alive") navigator.locks.request(lock, () => end(false));
    else end(true);
  };
  sentAhead.clear();
  setStarting(true);
  running.postMessage({
    engine: Object.fromEntries(await Promise.all(fetched)),
    snapshot,
    wasm: urlOfFile(WASM),
    lock,
  });
  return running;
}

/** Start Python, unless it is running or starting, or its last start killed the page. */
export function start(): void {
  if (worker) return;
  if (["Worker", "WebAssembly", "DecompressionStream"].some((need) => !(need in window))) {
    giveUp("unsupported");
    return;
  }
  if (engine.peek() !== "crashed") engine.value = "starting";
  worker = launch().catch(() => giveUp("unsupported"));
}

/** Start Python because the player has asked for it, whatever happened last time. */
export function startAnyway(): void {
  if (worker) return;
  forgetCrash();
  engine.value = "idle";
  start();
}

/** Return a response that needs no Python, so that the home page and the cup do not wait for it. */
function known({ path, body }: WorkerRequest): unknown {
  if (path === "/presets") return BUILD.presets;
  if (path === "/site") {
    return { url: `${FOLDER}#`, reachable: !/^(localhost|127\.|\[::1)/.test(location.hostname) };
  }
  const { rules = "", settings } = (body ?? {}) as Partial<Game>;
  const preset = path === "/rules" && JSON.stringify(settings) === "{}";
  return preset ? new Map(Object.entries(BUILD.rulebooks)).get(rules) : undefined;
}

/** Send the worker a request, starting it if need be. */
export async function askWorker(
  request: WorkerRequest,
  signal?: AbortSignal,
): Promise<ApiResponse> {
  const body = known(request);
  if (body) return { status: 200, body };
  if (request.path === "/tables") startAnyway();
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
