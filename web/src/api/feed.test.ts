import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Feed } from "./feed";
import type { ApiRequest, ApiResponse, Transport } from "./transport";

class Socket {
  static OPEN = 1;
  readyState = 0;
  sent: object[] = [];
  onopen?: () => void;
  onclose?: () => void;
  onmessage?: (event: { data: string }) => void;
  send = (text: string) => this.sent.push(JSON.parse(text));
  close = () => (this.readyState = 3);
  hear = (message: object) => this.onmessage?.({ data: JSON.stringify(message) });
  open() {
    this.readyState = Socket.OPEN;
    this.onopen?.();
  }
}

interface Asked extends ApiRequest {
  signal: AbortSignal | undefined;
  answer(answer: ApiResponse): void;
  drop(): void;
}

vi.mock("../words", () => ({}));

let transport: Transport;
let asked: Asked[];
let sockets: Socket[];
let tokens: string[];
let feed: Feed;
const events = new EventTarget();
const listener = {
  tokens: () => tokens,
  onView: vi.fn(),
  onReachable: vi.fn(),
  onError: vi.fn(),
};

const last = <T>(items: T[]) => items[items.length - 1] as T;
const pass = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);
const versions = () => listener.onView.mock.calls.map(([view]) => view.version);

async function answer(version: number) {
  last(asked).answer({ status: 200, body: { version } });
  await pass(0);
}

async function connect(): Promise<Socket> {
  await answer(1);
  last(sockets).open();
  last(sockets).hear({ version: 1 });
  return last(sockets);
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.clearAllMocks();
  vi.stubGlobal("WebSocket", Socket);
  vi.stubGlobal("document", { hidden: false });
  vi.stubGlobal("addEventListener", events.addEventListener.bind(events));
  vi.stubGlobal("removeEventListener", events.removeEventListener.bind(events));
  [asked, sockets, tokens] = [[], [], ["mei"]];
  transport = {
    canInvite: true,
    canFindTables: true,
    send: (request, _, signal) =>
      new Promise((answer, drop) => asked.push({ ...request, signal, answer, drop })),
    socket: () => sockets[sockets.push(new Socket()) - 1] as unknown as WebSocket,
  };
  feed = new Feed(transport, "/tables/ABC", listener);
  feed.start();
});

afterEach(() => feed.stop());

test("a transport without sockets is followed by long polls alone", async () => {
  transport.socket = undefined;
  await answer(3);
  await answer(5);
  await pass(20);
  expect(asked.map(({ path }) => path.slice("/tables/ABC".length))).toEqual([
    "",
    "?after=3",
    "?after=5",
  ]);
  expect(versions()).toEqual([3, 5]);
});

test("the poll goes on until the socket has brought a view", async () => {
  await answer(1);
  last(sockets).open();
  expect(last(sockets).sent).toEqual([{ token: "mei", also: [] }]);
  expect(last(asked).signal?.aborted).toBe(false);
  last(sockets).hear({ version: 2 });
  expect(last(asked).signal?.aborted).toBe(true);
  await answer(9);
  expect(versions()).toEqual([1, 2]);
});

test("a socket that dies without a word is pinged, then replaced by a poll", async () => {
  const socket = await connect();
  await pass(8);
  expect(last(socket.sent)).toEqual({ type: "ping" });
  await pass(3);
  await answer(7);
  expect(socket.readyState).toBe(3);
  expect(last(versions())).toBe(7);
});

test("coming back online asks afresh, and trusts no open socket", async () => {
  const socket = await connect();
  events.dispatchEvent(new Event("online"));
  expect(socket.readyState).toBe(3);
  expect(last(asked).path).toBe("/tables/ABC");
});

test("sockets that keep failing are tried ever more rarely", async () => {
  await answer(1);
  for (let second = 0; second < 60; second++) {
    last(sockets).onclose?.();
    await pass(1);
  }
  expect(sockets.length).toBeGreaterThan(4);
  expect(sockets.length).toBeLessThan(10);
});

test("no answer is told apart from a refusal", async () => {
  last(asked).drop();
  await pass(1);
  expect(listener.onReachable).toHaveBeenLastCalledWith(false);
  expect(listener.onError).not.toHaveBeenCalled();
  last(asked).answer({ status: 401, body: {} });
  await pass(0);
  expect(listener.onError).toHaveBeenCalledWith(expect.objectContaining({ status: 401 }), "mei");
});

test("a command counts as sent only once the socket says that it is done", async () => {
  const socket = await connect();
  const sent = ["done", "refused", "lost"].map((id) => feed.send({ id }, "mei"));
  socket.hear({ done: "done" });
  socket.hear({ id: "refused", error: "stale" });
  await pass(2);
  expect(await Promise.all(sent)).toEqual([true, false, false]);
});

test("the socket sends nothing for another seat on the device", async () => {
  const socket = await connect();
  expect(await feed.send({ id: "a" }, "bo")).toBe(false);
  expect(socket.sent).toHaveLength(1);
});

test("while polling, the device's other seats are kept present", async () => {
  tokens = ["mei", "bo"];
  await pass(16);
  expect(asked.filter(({ token }) => token === "bo")).toHaveLength(2);
});

test("a stopped feed stays quiet", async () => {
  await connect();
  feed.stop();
  const before = asked.length;
  events.dispatchEvent(new Event("online"));
  await pass(60);
  expect([asked.length, sockets.length]).toEqual([before, 1]);
});

test("a refused poll waits for as long as the server says", async () => {
  last(asked).answer({ status: 429, body: {}, retryAfter: 7 });
  await pass(6.9);
  expect(asked).toHaveLength(1);
  await pass(0.2);
  expect(asked).toHaveLength(2);
});
