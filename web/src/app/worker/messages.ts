import type { ApiRequest, ApiResponse } from "../../api/transport";

export type ToWorker =
  | { engine: Record<string, Blob>; lock: string }
  | { book: Blob }
  | { without: string }
  | { id: number; request: ApiRequest }
  | { cancel: number };

export type FromWorker =
  | { id: number; response: ApiResponse }
  | { id: number; wants: string }
  | { state: "alive" | "ready" | "unsupported" };

/** The app's own "no". Asking again would not help, so the status is none that invites it. */
export const refusal = (code: string): ApiResponse => ({
  status: 424,
  body: { text: { code, params: {} } },
});
