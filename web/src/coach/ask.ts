import { type ApiError, request, sleep } from "../api/requests";
import type { Transport } from "../api/transport";

/** In seconds. A request may queue behind those of other games. */
export const COACH_TIMEOUT = 90;
const BUSY_WAIT = 3000;

/** Send the coach a slow request, and repeat it for as long as the coach is busy. */
export async function askCoach<T>(
  transport: Transport,
  path: string,
  body: object,
  signal?: AbortSignal,
): Promise<T> {
  for (;;) {
    try {
      return await request<T>(transport, path, { body, seconds: COACH_TIMEOUT, signal });
    } catch (error) {
      if ((error as ApiError).status !== 429) throw error;
      await sleep((error as ApiError).wait(BUSY_WAIT));
      if (signal?.aborted) throw error;
    }
  }
}
