import { hasRightToLeft, RIGHT_TO_LEFT_LETTER, RIGHT_TO_LEFT_WORD, readsRightToLeft } from "./direction.ts";
import { extend } from "./spans.ts";
import type { Span } from "./types.ts";

/*
 * The part of UAX 9 that can move numbers in a left-to-right line. The dialog keeps overrides out of the page, so
 * Latin letters stay where they are. A test holds this against a full implementation of the algorithm.
 */

// Classes AN and EN. The digits of other scripts are strong, like letters.
const ARABIC_NUMBER = "[\u0660-\u0669\u066B\u066C]";
const EUROPEAN_NUMBER =
  "[0-9\u00B2\u00B3\u00B9\u06F0-\u06F9\u2070\u2074-\u2079\u2080-\u2089\uFF10-\uFF19\u{1D7CE}-\u{1D7FF}]";
// Classes AL and R. Some punctuation in their blocks is as strong as a letter.
const ARABIC = String.raw`[\u061B-\u061F]|(?=[\p{L}\p{P}\p{Sc}])(?![\u060C\u066A])[\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\u0640]`;
const OTHER_RIGHT_TO_LEFT = String.raw`[\u200F\u05BE\u05C0\u05C3\u05C6\u05F3\u05F4\u07C0-\u07C9]|${RIGHT_TO_LEFT_LETTER}`;
// Modifier letters are left out, since many of them are neutral.
const LEFT_TO_RIGHT = String.raw`[\u200E\p{Lu}\p{Ll}\p{Lt}\p{Lo}]`;

const TOKEN = new RegExp(
  `(${ARABIC_NUMBER}{1,999})|(${EUROPEAN_NUMBER}{1,999})|(${ARABIC})|(${OTHER_RIGHT_TO_LEFT})|${LEFT_TO_RIGHT}`,
  "gu",
);

// Rules W4 and W5: what makes two numbers into one.
const JOINS_ARABIC = /^[,./:\u00A0\u060C\u202F]$/;
const JOINS_EUROPEAN = /^[-+,./:\u00A0\u060C\u202F\u2212]$/;
const TERMINATORS = /^[#$%\u00A2-\u00A5\u00B0\u00B1\u066A\u20AC]+$/;

function areOneNumber(isLeftArabic: boolean, gap: string, isRightArabic: boolean): boolean {
  if (gap === "") return true;
  if (isLeftArabic && isRightArabic) return JOINS_ARABIC.test(gap);
  return TERMINATORS.test(gap) || (!isLeftArabic && !isRightArabic && JOINS_EUROPEAN.test(gap));
}

/** Numbers that swap places in a left-to-right line, with no right-to-left word between them to explain it. */
export function findReordered(text: string): Span[] {
  const spans: Span[] = [];
  if (!hasRightToLeft(text)) return spans;
  for (const { 0: line, index: offset } of text.matchAll(/[^\n]+/g)) {
    if (!hasRightToLeft(line) || readsRightToLeft(line)) continue;
    for (const [start, end] of swappedNumbers(line)) {
      extend(spans, { start: offset + start, end: offset + end, kind: "reordered", severity: "warning" });
    }
  }
  return spans;
}

function* swappedNumbers(line: string): Generator<[start: number, end: number]> {
  let strong: "L" | "R" | "AL" = "L";
  let previous: { start: number; end: number; isArabic: boolean } | undefined;
  for (const {
    0: token,
    1: arabicDigits,
    2: digits,
    3: arabic,
    4: rightToLeft,
    index: start,
  } of line.matchAll(TOKEN)) {
    if (!arabicDigits && !digits) strong = arabic ? "AL" : rightToLeft ? "R" : "L";
    // W7: after a left-to-right letter, European digits are left-to-right text.
    if (strong === "L" && !arabicDigits) previous = undefined;
    else if (arabicDigits || digits) {
      // W2: after an Arabic letter, all digits are Arabic.
      const number = { start, end: start + token.length, isArabic: Boolean(arabicDigits) || strong === "AL" };
      if (previous) {
        const gap = line.slice(previous.end, start);
        const areOne = areOneNumber(previous.isArabic, gap, number.isArabic);
        // N1: anything else between the two runs right to left, and L2 then swaps them.
        if (!areOne && !RIGHT_TO_LEFT_WORD.test(gap)) yield [previous.start, number.end];
      }
      previous = number;
    }
  }
}
