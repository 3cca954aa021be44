// How requests reach the table service: over HTTP to a server, or by message to the app's worker.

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
}

export interface Transport {
  /** Other devices can sit at its tables or watch them. */
  readonly canInvite: boolean;
  /** It lists other people's tables, and finds one by its code. */
  readonly canFindTables: boolean;
  /** Send a request. Reject if there is no response, or if one may be lost and `seconds` pass. */
  send(request: ApiRequest, seconds: number, signal?: AbortSignal): Promise<ApiResponse>;
  /** Open a socket to a table. A transport without sockets is long-polled. */
  socket?(path: string): WebSocket;
}
