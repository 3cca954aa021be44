import { useLoad } from "../ui/useLoad";
import { ApiError } from "./errors";
import { request } from "./requests";
import type { Transport } from "./transport";
import { useTransport } from "./useTransport";

const RETRY_AFTER = 2000;

interface Options {
  /** Ask again at this interval, in milliseconds. */
  every?: number;
  /** A table's transport, in place of the page's. */
  transport?: Transport;
}

/** Return the response to a request, which is retried while the service is unreachable or busy. */
export function useApi<T>(path: string, body?: object, { every, transport }: Options = {}) {
  const ownTransport = useTransport();
  return useLoad(
    (signal) => request<T>(transport ?? ownTransport, path, { body, signal }),
    [path, JSON.stringify(body)],
    (error) =>
      error instanceof ApiError && (error.temporary || error.status === 429) ? RETRY_AFTER : every,
  );
}
