import bidiFactory from "bidi-js";
import fc from "fast-check";
import { expect, it } from "vitest";
import { findReordered } from "./reordered.ts";

const bidi = bidiFactory();

/** Whether UAX 9, in full, shows any digit to the left of one that is stored before it. */
function swapsDigits(line) {
  const visual = bidi.getReorderedIndices(line, bidi.getEmbeddingLevels(line, "ltr"));
  const digits = visual.filter((index) => /^[EA]N$/.test(bidi.getBidiCharTypeName(line[index])));
  return digits.some((index, position) => index < digits[position - 1]);
}

// Each right-to-left letter stands alone, since a whole word between two numbers excuses their swap.
const pieces = [
  "1",
  "23",
  "\u0661",
  "\u06F2",
  "a",
  "\u6F22",
  "\u05D0 ",
  "\u0628 ",
  "\u200F",
  "\u200E",
  "\u061C",
  "\u05BE",
  "\u061F",
  "\u06FD",
  "\u0608",
  "\u0300",
  ..." -+.,:%$!()[]",
];
// The last letter is there because, in a line with none, a direction mark is stray and is kept out of the page.
const lineOf = (units) =>
  fc.array(fc.constantFrom(...units), { maxLength: 10 }).map((parts) => `${parts.join("")} \u05D0`);

it("agrees with the full algorithm", () => {
  fc.assert(
    fc.property(lineOf(pieces), (line) => {
      expect(findReordered(line).length > 0).toBe(swapsDigits(line));
    }),
    { numRuns: fc.readConfigureGlobal().numRuns * 20 },
  );
});

it("misses no swap in a line too long to be taken whole", () => {
  const filler = fc.constantFrom(
    "some words ".repeat(40),
    "-".repeat(400),
    "\u05D0\u05D1 and so on ".repeat(40),
  );
  fc.assert(
    fc.property(filler, lineOf(pieces), (before, rest) => {
      const line = `${"word ".repeat(40)}${before}${rest}`;
      expect(findReordered(line).length > 0 || !swapsDigits(line)).toBe(true);
    }),
  );
});

it("gives an astral character the part that its class has", () => {
  const astral = {
    "\u05D0": "\u{10900}",
    "\u0628": "\u{1EE01}",
    1: "\u{1D7CF}",
    a: "\u{10400}",
    "!": "\u{1F600}",
  };
  fc.assert(
    fc.property(lineOf(pieces), (line) => {
      const twin = Array.from(line, (one) => astral[one] ?? one).join("");
      expect(findReordered(twin).length > 0).toBe(swapsDigits(line));
    }),
  );
});
