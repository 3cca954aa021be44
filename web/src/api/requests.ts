// Requests in the form of the HTTP API, over any transport.

import { bytesToHex } from "@noble/hashes/utils.js";
import { hasText, say, t } from "../words";
import type { Transport } from "./transport";
import type { Text } from "./types";

/** A refused request, with its sentence in the catalogue. Status 0 means that nothing answered. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code = "page.unreachable",
    readonly params: Text["params"] = {},
    message = "",
    private readonly retryAfter = 0,
  ) {
    super(message);
  }

  /** Return the milliseconds to wait before asking again: the server's, if it has named a time. */
  wait(usual: number): number {
    return this.retryAfter * 1000 || usual;
  }

  /** The same request may succeed later. */
  get temporary(): boolean {
    return this.status === 0 || this.status >= 500;
  }

  /** It may succeed once the player has done something, such as freeing some space. */
  get curable(): boolean {
    return this.status === 424;
  }
}

/** Return why something failed, in the player's language. */
export function errorMessage(error: unknown): string {
  if (!(error instanceof ApiError)) return t("page.broken");
  return hasText(error.code) ? say(error) : error.message;
}

interface Options {
  body?: unknown;
  token?: string | undefined;
  seconds?: number;
  signal?: AbortSignal;
}

/** Send a GET, or with a body a POST, and return the response's body. Throws an `ApiError`. */
export async function request<T>(
  transport: Transport,
  path: string,
  { body, token, seconds = 8, signal }: Options = {},
): Promise<T> {
  const response = await transport.send({ path, body, token }, seconds, signal).catch(() => {
    throw new ApiError(0);
  });
  if (response.status < 300) return response.body as T;
  const { text, message } = response.body as { text?: Text; message?: string };
  throw new ApiError(response.status, text?.code, text?.params, message, response.retryAfter);
}

/** Send a POST, retrying through a short outage. Its `id` makes the table apply it only once. */
export async function postWithRetry<T>(
  transport: Transport,
  path: string,
  body: object,
  token?: string,
): Promise<T> {
  const once = { id: randomId(), ...body };
  const deadline = Date.now() + 15_000;
  for (let wait = 250; ; wait = Math.min(wait * 2, 2000)) {
    try {
      return await request<T>(transport, path, { body: once, token, seconds: 5 });
    } catch (error) {
      if (!(error as ApiError).temporary || Date.now() > deadline) throw error;
      await sleep((error as ApiError).wait(wait));
    }
  }
}

export const sleep = (ms: number) => new Promise((done) => setTimeout(done, ms));

/** Return 128 random bits in hex. `crypto.randomUUID` is missing on plain HTTP. */
export const randomId = () => bytesToHex(crypto.getRandomValues(new Uint8Array(16)));
