// Requests in the form of the HTTP API, over any transport.

import { ApiError } from "./errors";
import type { Transport } from "./transport";
import type { Text } from "./types";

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
  throw new ApiError(response.status, text, message);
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
      await sleep(wait);
    }
  }
}

export const sleep = (ms: number) => new Promise((done) => setTimeout(done, ms));

/** Return 128 random bits in hex. `crypto.randomUUID` is missing on plain HTTP. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
