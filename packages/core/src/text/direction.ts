import bidiFactory from "bidi-js";
import { extend } from "./spans.ts";
import type { Span } from "./types.ts";

// The blocks that UAX 44 sets aside for right-to-left scripts.
const RIGHT_TO_LEFT_BLOCKS = String.raw`[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]`;
export const RIGHT_TO_LEFT_LETTER = String.raw`(?:(?=\p{L})${RIGHT_TO_LEFT_BLOCKS})`;

const ANY_RIGHT_TO_LEFT = new RegExp(RIGHT_TO_LEFT_BLOCKS, "u");
const RIGHT_TO_LEFT_WORD = new RegExp(
  String.raw`${RIGHT_TO_LEFT_LETTER}\p{M}{0,8}${RIGHT_TO_LEFT_LETTER}`,
  "u",
);
const RIGHT_TO_LEFT_LETTERS = new RegExp(RIGHT_TO_LEFT_LETTER, "gu");

export function hasRightToLeft(text: string): boolean {
  return ANY_RIGHT_TO_LEFT.test(text);
}

/**
 * Whether a line is right-to-left prose, and so is laid out from the right. The majority of its letters decides.
 * By UAX 9's first-letter rule, one planted letter could turn a whole English line around.
 */
export function readsRightToLeft(line: string): boolean {
  if (!RIGHT_TO_LEFT_WORD.test(line)) return false;
  return 2 * (line.match(RIGHT_TO_LEFT_LETTERS)?.length ?? 0) > (line.match(/\p{L}/gu)?.length ?? 0);
}

type Bidi = {
  getEmbeddingLevels(text: string, base: "ltr"): { levels: Uint8Array };
  getBidiCharTypeName(character: string): string;
};
let bidi: Bidi | undefined;

/** UAX 9's levels for a line as the dialog shows it: markers are neutral, direction marks apply. */
function levelsOf(line: string): Uint8Array {
  // The package's types describe its CommonJS build.
  bidi ??= (bidiFactory as unknown as () => Bidi)();
  const shown = line.replace(
    /(?![\u061C\u200E\u200F])[\p{Cf}\p{Cc}\p{Zl}\p{Zp}]|[\u{10000}-\u{10FFFF}]/gu,
    (character) => {
      // bidi-js reads code units, so each astral character is swapped for two of the same class.
      const isInkless = /[\p{C}\p{Z}]/u.test(character);
      const standIn = isInkless ? undefined : STAND_INS[(bidi as Bidi).getBidiCharTypeName(character)];
      return (standIn ?? "!").repeat(character.length);
    },
  );
  // Brackets only pair with each other, and resolving many pairs takes quadratic time.
  return bidi.getEmbeddingLevels(
    shown.length > MAX_BRACKETED_LINE ? shown.replace(/[\p{Ps}\p{Pe}]/gu, "!") : shown,
    "ltr",
  ).levels;
}

const MAX_BRACKETED_LINE = 2000;
const STAND_INS: Record<string, string> = {
  L: "a",
  R: "\u05D0",
  AL: "\u0627",
  EN: "0",
  AN: "\u0660",
  NSM: "\u0300",
};

/**
 * Numbers that swap places in a left-to-right line with no right-to-left word between them to explain it.
 * With no control in force, Latin letters stay at level 0, so only digits and what joins them can move.
 */
export function findReordered(text: string): Span[] {
  const spans: Span[] = [];
  if (!hasRightToLeft(text)) return spans;
  for (const { 0: line, index: offset } of text.matchAll(/[^\n]+/g)) {
    if (!hasRightToLeft(line)) continue;
    const numbers = [...line.matchAll(/\p{Nd}+/gu)];
    if (numbers.length < 2 || readsRightToLeft(line)) continue;
    const levels = levelsOf(line);
    numbers.reduce((left, right) => {
      const gapStart = left.index + left[0].length;
      // Rule L2: two numbers swap when the lowest level from one to the other is odd.
      const lowest = levels.subarray(gapStart - 1, right.index + 1).reduce((a, b) => Math.min(a, b));
      if (lowest % 2 === 1 && !RIGHT_TO_LEFT_WORD.test(line.slice(gapStart, right.index))) {
        const end = offset + right.index + right[0].length;
        extend(spans, { start: offset + left.index, end, kind: "reordered", severity: "warning" });
      }
      return right;
    });
  }
  return spans;
}
