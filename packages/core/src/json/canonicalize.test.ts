import { createHash } from "node:crypto";
import { describe, expect, it, vi } from "vitest";
import { corpus, needsCorpus, readCorpus } from "../../../../scripts/corpus.mjs";
import { canonicalize } from "./canonicalize.ts";
import { digestOf } from "./digest.ts";

describe.skipIf(!corpus)(`the vectors of RFC 8785${needsCorpus}`, () => {
  it.each(["arrays", "french", "structures", "unicode", "values", "weird"])("%s", (name) => {
    expect(canonicalize(JSON.parse(readCorpus(`rfc8785/input/${name}.json`)))).toBe(
      readCorpus(`rfc8785/output/${name}.json`),
    );
  });
});

it("sorts integer keys as text, and keeps __proto__", () => {
  expect(canonicalize(JSON.parse('{"9":1,"10":2,"__proto__":{"a":-0}}'))).toBe(
    '{"10":2,"9":1,"__proto__":{"a":0}}',
  );
});

it("tells lone surrogates apart", () => {
  expect(canonicalize("\uD800")).toBe('"\\ud800"');
  expect(new Set(["\uD800", "\uD801", "\uFFFD"].map((text) => digestOf(canonicalize(text)))).size).toBe(3);
});

it("leaves out undefined members", () => {
  expect(canonicalize({ a: undefined, b: { c: undefined } })).toBe('{"b":{}}');
});

it("hashes UTF-8, and alike in a runtime with no hash of its own", async () => {
  vi.spyOn(process, "getBuiltinModule").mockReturnValueOnce(undefined);
  vi.resetModules();
  const portable = await import("./digest.ts");
  expect(process.getBuiltinModule).toHaveLastReturnedWith(undefined);
  for (const text of [0, 10, 30_000, 100_000].map((length) => "\u6F22".repeat(length))) {
    const expected = `sha256:${createHash("sha256").update(text).digest("hex")}`;
    expect([digestOf(text), portable.digestOf(text)]).toEqual([expected, expected]);
  }
});

it.each([
  ["NaN", Number.NaN],
  ["a bigint", 1n],
  ["a function", () => {}],
  ["a date", new Date(0)],
  ["a map", new Map()],
  ["undefined in a list", undefined],
])("refuses %s and names the place", (_, value) => {
  expect(() => canonicalize({ list: [value] })).toThrow(
    expect.objectContaining({ code: "invalid-json", message: expect.stringContaining('"/list/0"') }),
  );
});

it("refuses a cycle, and 100,000 levels", () => {
  const cycle = { name: "a" };
  cycle.self = cycle;
  expect(() => canonicalize(cycle)).toThrow(/contains itself/);
  expect(() => canonicalize(JSON.parse("[".repeat(1e5) + "]".repeat(1e5)))).toThrow(/nested more than/);
});
