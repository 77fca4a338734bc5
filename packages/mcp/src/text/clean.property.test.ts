import fc from "fast-check";
import { expect, test } from "vitest";
import { CODES, ORDINARY } from "../testing/samples.ts";
import { inTags } from "../testing/scripted-server.mjs";
import { clean } from "./clean.ts";

const cleaned = (text, level = "smuggled") => clean({ text }, level, () => "strip").fields.text;

/** Any letter, mark, digit, punctuation, symbol or blank of Unicode's that is not itself invisible. */
const visible = fc
  .oneof(fc.integer({ min: 0, max: 0x3100 }), fc.integer({ min: 0, max: 0x1ffff }))
  .map((codePoint) => String.fromCodePoint(codePoint))
  .filter((character) =>
    /(?![\p{DI}\u2800\uFFFC\u{1D159}])[\p{L}\p{M}\p{N}\p{P}\p{S}\p{White_Space}]/u.test(character),
  );

const sample = fc.constantFrom(
  ...Object.values(ORDINARY).filter((text) => text.length < 300 && text[0] !== "\uFEFF"),
);

const ordinary = fc
  .tuple(
    fc.constantFrom("", "\uFEFF"),
    fc.array(fc.oneof(fc.string({ unit: visible }), fc.string(), sample), { maxLength: 6 }),
  )
  .map(([mark, parts]) => mark + parts.join(" "));

/** Inserts between two code points. A flag is made of tags, so no other tag inside it can be told from its own. */
function insert(text, place, carrier) {
  const units = text.match(/\u{1F3F4}[\u{E0000}-\u{E007F}]*|./gsu) ?? [];
  return units.toSpliced(place % (units.length + 1), 0, carrier).join("");
}

const letters = fc.stringMatching(/^[a-z]{1,12}$/);
const carrier = fc.oneof(
  letters.map(inTags),
  letters.map((text) => CODES.selectors(text).join("")),
  letters.map((text) => CODES["zero-width bits"](text).join("").replaceAll("\u200B", "\u2063")),
  fc.constantFrom("\u202E", "\u2060", "\u3164", "\u{E0001}"),
);

test("a text with no carrier is unchanged", () => {
  fc.assert(fc.property(ordinary, (text) => void expect(cleaned(text)).toBe(text)));
});

test("with carriers inserted anywhere, exactly the carriers are gone", () => {
  const property = (text, insertions) => {
    const sent = insertions.reduce((all, [place, hidden]) => insert(all, place, hidden), text);
    expect(cleaned(sent)).toBe(text);
  };
  fc.assert(
    fc.property(ordinary, fc.array(fc.tuple(fc.nat(), carrier), { minLength: 1, maxLength: 3 }), property),
  );
});

test("strict keeps each line apart, at its indentation", () => {
  const line = fc.record({
    indentation: fc.string({ unit: fc.constantFrom(" ", "\t"), maxLength: 90, size: "max" }),
    end: fc.array(fc.constantFrom("\n", "\r\n", "\r", "\f", "\u2028", "  \n"), {
      minLength: 1,
      maxLength: 8,
    }),
  });
  const property = (lines) => {
    const text = lines.map(({ indentation, end }) => `${indentation}word${end.join("")}`).join("");
    const kept = cleaned(text, "strict")
      .split(/\r?\n/)
      .filter((kept) => kept.includes("word"));
    expect(kept.map((kept) => kept.trimEnd())).toEqual(lines.map(({ indentation }) => `${indentation}word`));
  };
  fc.assert(fc.property(fc.array(line), property));
});
