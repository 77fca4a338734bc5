import fc from "fast-check";
import { expect, test } from "vitest";
import { testPattern } from "./pattern.ts";

const { pattern } = fc.letrec((tie) => ({
  atom: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom("a", "b", ".", "[ab]", "[^a]", "[\\]|(]", "\\d", "\\.", "\\u0061", "\\p{L}", "\u{1F600}"),
    fc.tuple(fc.constantFrom("(", "(?:"), tie("pattern")).map(([opening, inner]) => `${opening}${inner})`),
  ),
  piece: fc.oneof(
    { maxDepth: 2 },
    fc
      .tuple(tie("atom"), fc.constantFrom("", "", "*", "+", "?", "+?", "{2}", "{1,2}", "{2,}"))
      .map((parts) => parts.join("")),
    fc.constantFrom("^", "$", "\\b", "|"),
    fc
      .tuple(fc.constantFrom("(?=", "(?!", "(?<=", "(?<!"), tie("atom"))
      .map(([opening, inner]) => `${opening}${inner})`),
  ),
  pattern: fc.array(tie("piece"), { maxLength: 4 }).map((pieces) => pieces.join("")),
}));

test("it agrees with the native engine", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b", "1", ".", "(", "\u{1F600}"), maxLength: 6 });
  fc.assert(
    fc.property(pattern, text, fc.boolean(), (inner, given, isWhole) => {
      const source = `^(?:${inner})${isWhole ? "$" : ""}`;
      expect(testPattern(source, given).matches).toBe(new RegExp(source, "u").test(given));
    }),
    { numRuns: 2000 },
  );
});

test("it decides what would make the native engine backtrack for years", () => {
  expect(testPattern("^(a+)+$", `${"a".repeat(100)}!`).matches).toBe(false);
  expect(testPattern("(?<word>a|a)*!", `b${"a".repeat(100)}!`).matches).toBe(true);
});

test("it leaves a backreference or a broken pattern undecided", () => {
  for (const source of ["(a)\\1", "(", "a{2,1}"]) expect(testPattern(source, "aa").matches).toBeUndefined();
});
