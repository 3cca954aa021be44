import { afterEach, expect, test, vi } from "vitest";
import { server } from "../api/server";
import { askCoach } from "./ask";

vi.mock("../words", () => ({ language: { peek: () => "en" } }));

afterEach(() => void vi.useRealTimers().unstubAllGlobals());

test("the coach is asked again when Retry-After says, and no sooner", async () => {
  const fetch = vi
    .fn()
    .mockResolvedValueOnce(Response.json({}, { status: 429, headers: { "Retry-After": "9" } }))
    .mockResolvedValueOnce(Response.json("graded"));
  vi.useFakeTimers().stubGlobal("fetch", fetch);
  const answer = askCoach(server, "/review/grades", {});
  await vi.advanceTimersByTimeAsync(8900);
  expect(fetch).toHaveBeenCalledOnce();
  await vi.advanceTimersByTimeAsync(200);
  expect(await answer).toBe("graded");
});
