import { language } from "../words";
import type { Transport } from "./transport";

/** The transport of a page that a server hands out: HTTP and WebSockets to that server. */
export const server: Transport = {
  canInvite: true,
  canFindTables: true,

  async send({ path, body, token }, seconds, signal) {
    const stop = new AbortController();
    const abort = () => stop.abort();
    const timer = setTimeout(abort, seconds * 1000);
    signal?.addEventListener("abort", abort);
    try {
      const response = await fetch(`/api${path}`, {
        method: body === undefined ? "GET" : "POST",
        body: body === undefined ? null : JSON.stringify(body),
        headers: {
          "accept-language": language.peek(),
          "content-type": "application/json",
          ...(token && { authorization: `Bearer ${token}` }),
        },
        cache: "no-store",
        signal: stop.signal,
      });
      const record = response.headers.get("content-type")?.startsWith("application/toml");
      return {
        status: response.status,
        body: await (record ? response.text() : response.json()),
        retryAfter: Number(response.headers.get("retry-after")) || 0,
      };
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    }
  },

  socket: (path) => new WebSocket(`${location.origin.replace("http", "ws")}/api${path}/socket`),
};
