import { expect, test, vi } from "vitest";
import { tableIn } from "./links";

vi.mock("../storage", () => ({}));

test.each([
  [" wsj-jst ", undefined],
  ["ＷＳＪＪＳＴ", undefined],
  ["https://dice.example/t/WSJJST", "https://dice.example/t/WSJJST"],
  ["192.168.1.5:8000/t/wsjjst", "http://192.168.1.5:8000/t/wsjjst"],
  ["Come! http://[fe80::1]:8000/t/WSJJST/screen?from=chat.", "http://[fe80::1]:8000/t/WSJJST"],
  ["来玩：https://dice.example/t/WSJJST。", "https://dice.example/t/WSJJST"],
  ["来 https://a.example/d/?x=1#/t/WSJJST/k_-Y?y。", "https://a.example/d/?x=1#/t/WSJJST/k_-Y"],
  ["javascript:alert(1)//x/t/WSJJST", "http://x/t/WSJJST"],
])("%s names the table", (typed, link) => {
  expect(tableIn(typed)).toEqual({ code: "WSJJST", link });
});

test.each(["https://dice.example/", "a/b", "..", "?", "骰子"])("%s names none", (typed) => {
  expect(tableIn(typed)).toBeUndefined();
});
