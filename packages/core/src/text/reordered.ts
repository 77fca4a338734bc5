import bidiFactory, { type Bidi, type BidiCharTypeName } from "bidi-js";
import { classifier } from "./code-points.ts";
import { hasRightToLeft, RIGHT_TO_LEFT_WORD, readsRightToLeft } from "./direction.ts";
import { extend } from "./spans.ts";
import type { Span } from "./types.ts";

// The dialog keeps overrides out of the page, so Latin letters stay where they are. Numbers can still move.

// The package's types describe its ES module, and Node's resolution takes them for its CommonJS one.
const bidi: Bidi = (bidiFactory as unknown as () => Bidi)();

/** bidi-js reads UTF-16 units, and takes each half of an astral character for a left-to-right letter. */
const STAND_INS: Partial<Record<BidiCharTypeName, string>> = {
  L: "L",
  R: "\u05BE",
  AL: "\u061F",
  EN: "1",
  AN: "\u0661",
  ES: "+",
  ET: "%",
  CS: ",",
  NSM: "\u0300",
  BN: "\u2060",
  WS: " ",
  S: "\t",
  B: "\u2029",
};
const LETTER_STAND_INS: typeof STAND_INS = { R: "\u05D0", AL: "\u0627" };

function typeOf(character: string): BidiCharTypeName {
  const type = bidi.getBidiCharTypeName(character);
  if (type !== "L" || !hasRightToLeft(character)) return type;
  // A character that is newer than the library's data has the direction of its block.
  return /\p{scx=Arabic}/u.test(character) ? "AL" : "R";
}

const standInFor = classifier((character): string => {
  if (bidi.openingToClosingBracket(character) ?? bidi.closingToOpeningBracket(character)) return character;
  const type = typeOf(character);
  // What is left is neutral, as are overrides and isolates once they are drawn as markers.
  return (/\p{L}/u.test(character) ? LETTER_STAND_INS[type] : undefined) ?? STAND_INS[type] ?? "!";
});

/** A line of the same length that UAX 9 treats in the same way. */
function standInOf(line: string): string {
  return Array.from(line, (one) =>
    standInFor(one.codePointAt(0) as number).padEnd(one.length, "\u0300"),
  ).join("");
}

/** Numbers that swap places in a left-to-right line, with no right-to-left word between them to explain it. */
export function findReordered(text: string): Span[] {
  const spans: Span[] = [];
  if (!hasRightToLeft(text)) return spans;
  for (const { 0: line, index: offset } of text.matchAll(/[^\n]+/g)) {
    if (!hasRightToLeft(line) || readsRightToLeft(line)) continue;
    let start = offset;
    for (const piece of piecesOf(standInOf(line))) {
      for (const [from, to] of swappedNumbers(piece))
        extend(spans, { start: start + from, end: start + to, kind: "reordered", severity: "warning" });
      start += piece.length;
    }
  }
  return spans;
}

// The algorithm's cost grows with the square of a stretch that has no letters, so it gets short pieces.
const MAX_PIECE = 300;
// Nothing on one side of two like letters can move a number on the other.
const INSIDE_A_WORD = /(?<=L)(?=L)|(?<=\u05D0)(?=\u05D0)|(?<=\u0627)(?=\u0627)/;

const piecesOf = (standIn: string): string[] =>
  standIn.length <= MAX_PIECE ? [standIn] : standIn.split(INSIDE_A_WORD);

const NUMBER = /(?:[1\u0661]\u0300?)+/g;
const CAN_TURN = /[\u05BE\u05D0\u061F\u0627\u0661]/;

function* swappedNumbers(standIn: string): Generator<[start: number, end: number]> {
  if (!CAN_TURN.test(standIn)) return;
  const numbers = [...standIn.matchAll(NUMBER)];
  if (numbers.length < 2) return;
  // Without levels, every pair is taken to be swapped.
  const levels = standIn.length <= MAX_PIECE ? bidi.getEmbeddingLevels(standIn, "ltr").levels : undefined;
  let previous: RegExpExecArray | undefined;
  for (const number of numbers) {
    if (previous && !RIGHT_TO_LEFT_WORD.test(standIn.slice(previous.index, number.index))) {
      // L2: two characters change places if the lowest level from one to the other is odd.
      const between = levels?.subarray(previous.index + previous[0].length - 1, number.index + 1);
      const isSwapped = !between || Math.min(...between) % 2 === 1;
      if (isSwapped) yield [previous.index, number.index + number[0].length];
    }
    previous = number;
  }
}
