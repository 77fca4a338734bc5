import { expect, test } from "vitest";
import { canonicalize, writeCanonical } from "./canonicalize.ts";
import { parseExact, stringifyExact } from "./exact.ts";

test("an integer is a bigint only where Number would change its digits", () => {
  const text = "[9007199254740995,-9007199254740995,9007199254740992,1000000000000000000000,12,0.5]";
  expect(parseExact(text)).toEqual([9007199254740995n, -9007199254740995n, 2 ** 53, 10n ** 21n, 12, 0.5]);
  expect(stringifyExact(parseExact(text))).toBe(text);
  expect(parseExact("9007199254740995")).toBe(9007199254740995n);
});

test("digits in strings, keys, fractions and exponents are read as JSON.parse reads them", () => {
  const text = String.raw`{"a\" 9007199254740995":"\\", "b":" 9007199254740995", "c":0.9007199254740995123,
    "d":9007199254740995e2, "__proto__":{"e":1}, "f":1, "f":9007199254740995}`;
  const read = parseExact(text);
  expect(read).toEqual({ ...JSON.parse(text), f: 9007199254740995n });
  expect(Object.keys(read)).toContain("__proto__");
});

test("bad JSON, an endless integer and a cycle are refused", () => {
  expect(() => parseExact("{9007199254740995: 1}")).toThrow(SyntaxError);
  expect(() => parseExact("9".repeat(1001))).toThrow(/Send it as a string/);
  const cycle = { id: 1n };
  cycle.self = cycle;
  expect(() => stringifyExact(cycle)).toThrow(TypeError);
});

test("canonical text takes a bigint only where asked to", () => {
  const value = { z: [9007199254740995n], a: 5n };
  expect(writeCanonical(value, { depth: 9, chars: 99, bigints: true })).toBe(
    '{"a":5,"z":[9007199254740995]}',
  );
  expect(() => canonicalize(value)).toThrow(/is not JSON/);
});
