// What a guest and a host say to each other, and its bytes. See docs/relay.md.

import { concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { deflateSync, inflateSync } from "fflate";
import type { ApiRequest, ApiResponse } from "../api/transport";
import type { TableView } from "../api/types";
import type { HeldSeat } from "../table/savedSeats";
import type { Origin, RosterEntry } from "./saved";

/** Raise its number when an older page could no longer play with this one. */
export const PROTOCOL = "dicecup-relay/2";

export const MAX_REQUESTS = 16;
export const MAX_MESSAGE_BYTES = 64_000;
const MAX_DEPTH = 8;

// Each is longer than any text that it pads.
const YOU_BYTES = 1024;
const HINT_BYTES = 4096;
const NEWLINE = 10;

/** Every protocol has these, so that any two pages can tell that they differ. */
interface Header {
  protocol: string;
  /** A random id for one page's connection, and the name of its topic. */
  tab: string;
  /** Counts the guest's messages. The host sends back the highest that it has had. */
  seq: number;
}

/** `path` is below the table's own, except for "/rules". */
export type Numbered = ApiRequest & { n: number };

/** It lists all that the guest still waits for, and so replaces every message before it. */
export interface ToHost extends Header {
  /** The host's random id for this connection. Without it, a request may be a replay. */
  session?: string;
  /** The `id` of the roster that the guest has. */
  roster?: string;
  /** The broker that last worked. Without one, the host answers through all of them. */
  via?: string;
  requests: Numbered[];
}

export interface ToGuest extends Header {
  session?: string;
  roster?: { id: string; entries: RosterEntry[] };
  /** At a table that was carried on: this device's seats. */
  reserved?: { held: HeldSeat[]; origin: Origin };
  reply?: ApiResponse & { n: number };
}

export const encodeJson = (value: unknown) => utf8ToBytes(JSON.stringify(value));
export const decodeJson = (bytes: Uint8Array) => JSON.parse(new TextDecoder().decode(bytes));

export const isView = (body: unknown): body is TableView => "you" in Object(body);

function padded(value: unknown, size: number): string {
  const short = (size - (encodeJson(value).length % size)) % size;
  return JSON.stringify(value) + " ".repeat(short);
}

/** Split a body into what may be compressed, and a text for all that depends on a hidden die. */
function split(body: unknown, path: string): [open: unknown, hidden: string] {
  if (path.startsWith("/hint")) return [{}, padded(body, HINT_BYTES)];
  if (!isView(body)) return [body, ""];
  const seats = body.seats.map((seat) => ({ ...seat, seal: null }));
  const seals = JSON.stringify(body.seats.map((seat) => seat.seal));
  return [{ ...body, you: null, seats }, `{"seals":${seals},"you":${padded(body.you, YOU_BYTES)}}`];
}

function join(open: unknown, { seals, ...hidden }: { seals?: (string | null)[] }): unknown {
  const seats = isView(open) && open.seats.map((seat, i) => ({ ...seat, seal: seals?.[i] }));
  return { ...(open as object), ...hidden, ...(seats && { seats }) };
}

/** Return the bytes of a message that answers `path`. Their number depends on no hidden die. */
export function encodeToGuest({ reply, ...message }: ToGuest, path = ""): Uint8Array {
  const [body, hidden] = split(reply?.body, path);
  const open = encodeJson({ ...message, reply: reply && { ...reply, body } });
  return concatBytes(utf8ToBytes(`${hidden}\n`), deflateSync(open));
}

export function decodeToGuest(bytes: Uint8Array): ToGuest {
  const end = bytes.indexOf(NEWLINE);
  const message: ToGuest = decodeJson(inflateSync(bytes.subarray(end + 1)));
  const { reply } = message;
  if (reply && end) reply.body = join(reply.body, decodeJson(bytes.subarray(0, end)));
  return message;
}

/** A body that is nested very deeply would overflow the worker's stack, and Python's. */
const isShallow = (value: unknown, depth = MAX_DEPTH): boolean =>
  typeof value !== "object" ||
  (depth > 0 && Object.values(value ?? {}).every((part) => isShallow(part, depth - 1)));

const isRequest = (request: Numbered | null) =>
  Number.isSafeInteger(request?.n) &&
  typeof request?.path === "string" &&
  typeof (request.token ?? "") === "string" &&
  isShallow(request.body);

/** Return a guest's message, or nothing if it is malformed. Only its header is read by all. */
export function decodeToHost(bytes: Uint8Array): ToHost | undefined {
  let message: ToHost;
  try {
    message = Object(decodeJson(bytes));
  } catch {
    return undefined;
  }
  const { protocol, tab, seq, requests } = message;
  if (typeof tab !== "string" || !/^[\da-f]{32}$/.test(tab) || !Number.isSafeInteger(seq)) return;
  if (protocol !== PROTOCOL) return { protocol, tab, seq, requests: [] };
  const listed = Array.isArray(requests) && requests.length <= MAX_REQUESTS;
  return listed && requests.every(isRequest) ? message : undefined;
}
