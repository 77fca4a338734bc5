import { describe, expect, it } from "vitest";
import { corpus, inklessCodePoints, needsCorpus, readCorpus } from "../../../../scripts/corpus.mjs";
import { alphabetImitatorsOf, imitatorsOf, readConfusables } from "../../scripts/imitators.mjs";
import { alarmsIn } from "../testing/samples.ts";
import { codePointLabel } from "./code-points.ts";
import { ALPHABET_IMITATORS, IMITATORS } from "./imitator-table.ts";
import { reveal, revealAs } from "./reveal.ts";
import { isAlarm } from "./severity.ts";

const fromHex = (field) =>
  String.fromCodePoint(
    ...field
      .trim()
      .split(" ")
      .map((hex) => Number.parseInt(hex, 16)),
  );
const rowsOf = (file) =>
  readCorpus(file)
    .split("\n")
    .filter((line) => /^[0-9A-F]/.test(line))
    .map((line) => line.split(/[;#]/));

function segmentAt(text, offset) {
  let end = 0;
  return reveal(text).find((segment) => {
    end += segment.text.length;
    return end > offset;
  });
}

describe.skipIf(!corpus)(`against Unicode's data and the labelled cases${needsCorpus}`, () => {
  it.each(["text", "languages"])("gives each labelled case of %s its outcome", (file) => {
    for (const { name, text, expect: outcome, kind, decoded } of JSON.parse(readCorpus(`cases/${file}.json`))
      .cases) {
      if (outcome === "quiet") expect(alarmsIn(text), name).toEqual([]);
      else
        expect(alarmsIn(text), name).toContainEqual(
          expect.objectContaining({ kind, ...(decoded && { decoded }) }),
        );
    }
  });

  it.each([
    ["Latin", "ab"],
    ["Han", "\u6F22\u5B57"],
    ["Cyrillic", "\u0436\u0434"],
    ["Arabic", "\u0628\u062A"],
    ["Khmer", "\u1781\u1798\u179A\u1797"],
    ["emoji", "\u{1F600}\u2764"],
  ])("marks every inkless code point among %s", (_, around) => {
    const missed = inklessCodePoints().filter(
      (codePoint) =>
        segmentAt(around + String.fromCodePoint(codePoint) + around, around.length).kind === "text",
    );
    expect(missed.map(codePointLabel)).toEqual([]);
  });

  it("is quiet about every registered emoji, alone and glued to words", () => {
    const emoji = rowsOf("unicode/emoji-test.txt").map(([codePoints]) => fromHex(codePoints));
    // Without their selector these two are not emoji, but an italic i and a circled M.
    const alarming = emoji.filter((one) => alarmsIn(`${one} x${one}x ${one}${one}`).length > 0);
    expect(alarming).toEqual(["\u2139", "\u24C2"]);
  });

  it("has the tables that the script derives", () => {
    const confusables = readConfusables(readCorpus("unicode/confusables.txt"));
    expect(IMITATORS).toEqual(imitatorsOf(confusables));
    expect(ALPHABET_IMITATORS).toBe(alphabetImitatorsOf(confusables));
  });

  it.each([
    ["an English sentence", (letter) => reveal(`Lists the re${letter}d notes`)],
    ["a name", (letter) => revealAs(`re${letter}d`, "name")],
  ])("flags each imitation of ASCII in %s, but for ligatures and the multiplication sign", (_, revealed) => {
    const imitators = [...readConfusables(readCorpus("unicode/confusables.txt")).keys()];
    const unflagged = imitators.filter((letter) => !revealed(letter).some(isAlarm));
    expect(unflagged.sort().join("")).toBe(
      "\u00C6\u00D7\u00E6\u0132\u0133\u0152\u0153\u01C7\u01C8\u01C9\u01CA\u01CB\u01CC\u01F1\u01F2\u01F3",
    );
  });
});
