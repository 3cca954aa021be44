// How requests reach the table service: on a server, in the app's worker, or on another phone.

export interface ApiRequest {
  /** The path below `/api`, with its query. */
  path: string;
  /** A request without a body is a GET. */
  body?: unknown;
  token?: string | undefined;
}

export interface ApiResponse {
  status: number;
  /** Decoded JSON, or the text of a record. */
  body: unknown;
  /** The seconds that a server has asked for before the request is sent again. */
  retryAfter?: number;
}

/** Return a refusal made by the app itself. The default status, 424, is not retried. */
export const refusal = (code: string, status = 424): ApiResponse => ({
  status,
  body: { text: { code, params: {} } },
});

/** The refusal for a table on another phone that this one is not connected to. */
export const OUT_OF_REACH = "relay.out_of_reach";

/** The event on `window` that says that the app, after failing, may now be able to answer. */
export const RECOVERED = "dicecup-recovered";

export interface Transport {
  /** Other devices can sit at its tables or watch them. */
  readonly canInvite: boolean;
  /** It lists other people's tables, and finds one by its code. */
  readonly canFindTables: boolean;
  /** Its tables may be lost at any moment, so their records are fetched after every round. */
  readonly mayVanish?: boolean;
  /** Return a function that lets other phones join a new table. Only the app needs this step. */
  prepareToShare?(): Promise<(code: string, host: string) => void>;
  /** Delete what this device holds of a table: all of it, or only one of its earlier games. */
  erase?(code: string, game?: number): Promise<void>;
  /** The player has asked to try again, so earlier failures no longer count. */
  retry?(): void;
  /** Send a request. Reject if there is no response, or if one may be lost and `seconds` pass. */
  send(request: ApiRequest, seconds: number, signal?: AbortSignal): Promise<ApiResponse>;
  /** Open a socket to a table. A transport without sockets is long-polled. */
  socket?(path: string): WebSocket;
}
