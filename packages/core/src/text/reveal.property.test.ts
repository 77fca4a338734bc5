import fc from "fast-check";
import { expect, it } from "vitest";
import { alarmsIn, asBinary, asSelectors, asTags, trickyText } from "../testing/samples.ts";
import { clean, isConcealed } from "./clean.ts";
import { reveal } from "./reveal.ts";

const between = (first, last) =>
  fc.integer({ min: first, max: last }).map((codePoint) => String.fromCodePoint(codePoint));

it("segments rejoin to the input, and none is empty", () => {
  fc.assert(
    fc.property(trickyText, (text) => {
      const texts = reveal(text).map((segment) => segment.text);
      expect(texts.join("")).toBe(text);
      expect(texts).not.toContain("");
    }),
  );
});

it("no plain segment holds an inkless character", () => {
  fc.assert(
    fc.property(trickyText, (text) => {
      for (const segment of reveal(text).filter(({ kind }) => kind === "text")) {
        expect(segment.text).not.toMatch(/(?![ \n])[\p{DI}\p{C}\p{Z}\u2800]/u);
      }
    }),
  );
});

it("an inserted concealed character always raises an alarm over itself", () => {
  const concealed = fc.oneof(
    between(0xe0020, 0xe007e),
    between(0xe0120, 0xe01ef),
    between(0x202a, 0x202e),
    between(0x2060, 0x2069),
    between(1, 8),
    between(0xe000, 0xf8ff),
  );
  fc.assert(
    fc.property(trickyText, concealed, trickyText, (before, hidden, after) => {
      expect(alarmsIn(before + hidden + after).some(({ text }) => text.includes(hidden))).toBe(true);
    }),
  );
});

it.each(["strip", "replace"])("cleaning by %s is idempotent and leaves nothing concealed", (mode) => {
  fc.assert(
    fc.property(trickyText, (text) => {
      const cleaned = clean(text, mode);
      expect(reveal(cleaned).filter(isConcealed)).toEqual([]);
      expect(clean(cleaned, mode)).toBe(cleaned);
    }),
  );
});

it.each([
  ["Latin", 0x61, 0x7a],
  ["Greek", 0x3b1, 0x3c9],
  ["Cyrillic", 0x410, 0x44f],
  ["Armenian", 0x561, 0x586],
  ["Hebrew", 0x5d0, 0x5ea],
  ["Arabic", 0x627, 0x63a],
  ["Devanagari", 0x905, 0x939],
  ["Thai", 0xe01, 0xe2e],
  ["Hiragana", 0x3041, 0x3096],
  ["Han", 0x4e00, 0x9fa5],
  ["Hangul", 0xac00, 0xd7a3],
])("prose in %s never alarms", (_, first, last) => {
  const word = fc.string({ unit: between(first, last), minLength: 2, maxLength: 8 });
  const token = fc.oneof({ weight: 4, arbitrary: word }, fc.nat(999).map(String));
  const rest = fc.array(
    fc.tuple(fc.constantFrom(" ", ", ", ". ", " - "), token).map((pair) => pair.join("")),
  );
  fc.assert(
    fc.property(word, rest, (start, tokens) => {
      expect(alarmsIn(start + tokens.join(""))).toEqual([]);
    }),
  );
});

it.each([
  ["tags", asTags],
  ["selectors", asSelectors],
  ["binary", asBinary],
])("the decoder of %s gives back the words", (_, encode) => {
  fc.assert(
    fc.property(fc.stringMatching(/^[a-z][a-z ]{2,30}$/), (words) => {
      expect(alarmsIn(`a${encode(words)}`)[0].decoded).toBe(words);
    }),
  );
});

it("the decoders take any run of their characters", () => {
  const unit = fc.oneof(
    between(0xe0000, 0xe01ef),
    between(0xfe00, 0xfe0f),
    between(0x200b, 0x200d),
    between(0, 0x1f),
  );
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 200 }), (run) => {
      for (const { text, decoded = "" } of reveal(run))
        expect(decoded.length).toBeLessThanOrEqual(text.length);
    }),
  );
});
