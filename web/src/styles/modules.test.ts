// TypeScript takes any name for a class of a CSS module, so these tests check the names.

import { expect, test } from "vitest";

const raw = import.meta.glob<string>(["../**/*.module.css", "../**/*.tsx"], {
  eager: true,
  query: "?raw",
  import: "default",
});
const sheets = Object.keys(raw).filter((path) => path.endsWith(".css"));
const stem = (path: string) => /(\w+)\.module\.css$/.exec(path)?.[1];
const matches = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((m) => m[1]);

test("no two sheets share a name, since it is the prefix of their classes", () => {
  expect(new Set(sheets.map(stem)).size).toBe(sheets.length);
});

test.each(sheets)("%s has just the classes that are used", (sheet) => {
  const defined = matches(raw[sheet]?.replace(/\/\*.*?\*\//gs, "") ?? "", /\.([a-z]\w*)/gi);
  const used = Object.values(raw).flatMap((source) => {
    const imported = `import (\\w+) from ".*/${stem(sheet)}.module`;
    const shared = `import {[^}]*\\b(${stem(sheet)})\\b[^}]*} from ".*/styles"`;
    const [name] = [imported, shared].flatMap((form) => matches(source, new RegExp(form, "g")));
    if (!name) return [];
    // `css[crowd]` takes its class from a string in the same file.
    const strings = source.includes(`${name}[`) ? matches(source, /"(\w+)"/g) : [];
    const named = matches(source, new RegExp(`(?<![./])\\b${name}\\.(\\w+)`, "g"));
    return [...named, ...strings.filter((text) => defined.includes(text))];
  });
  expect(defined).not.toEqual([]);
  expect(new Set(used)).toEqual(new Set(defined));
});
