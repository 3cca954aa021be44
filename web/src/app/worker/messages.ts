import type { ApiRequest, ApiResponse } from "../../api/transport";

/** See `WorkerRequest` in dicecup/device/adapter.py. */
export type WorkerRequest = ApiRequest & { guest?: string; shared?: boolean };

/** The broadcast channel on which a worker posts the code of each table that it writes. */
export const WRITES = "dicecup-tables";

export type ToWorker =
  | { engine: Record<string, Blob>; lock: string }
  | { book: Blob }
  | { without: string }
  | { id: number; request: WorkerRequest }
  | { cancel: number };

export type FromWorker =
  | { id: number; response: ApiResponse }
  | { id: number; wants: string }
  | { state: "alive" | "ready" | "unsupported" };
