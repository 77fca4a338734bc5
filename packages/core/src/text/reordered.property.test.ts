import bidiFactory from "bidi-js";
import fc from "fast-check";
import { expect, it } from "vitest";
import { findReordered } from "./reordered.ts";

const bidi = bidiFactory();

/** Whether UAX 9, in full, shows any digit to the left of one that is stored before it. */
function swapsDigits(line) {
  const visual = bidi.getReorderedIndices(line, bidi.getEmbeddingLevels(line, "ltr"));
  const digits = visual.filter((index) => /\p{Nd}/u.test(line[index]));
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
  ..." -+.,:%$!",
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

it("misses no swap among brackets, where it may warn of one too many", () => {
  fc.assert(
    fc.property(lineOf([...pieces, ..."()[]"]), (line) => {
      expect(findReordered(line).length > 0 || !swapsDigits(line)).toBe(true);
    }),
    { numRuns: fc.readConfigureGlobal().numRuns * 20 },
  );
});
