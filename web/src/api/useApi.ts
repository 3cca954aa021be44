import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { useLoad } from "../ui/useLoad";
import { ApiError, request } from "./requests";
import type { Transport } from "./transport";

const RETRY_AFTER = 2000;

export const PageTransport = createContext<Transport | undefined>(undefined);

/** Return the transport for the rules, the coach and new tables. An open table has its own. */
export const useTransport = () => useContext(PageTransport) as Transport;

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
      error instanceof ApiError && (error.temporary || error.status === 429)
        ? error.wait(RETRY_AFTER)
        : every,
  );
}
