import { isLowerCase, isUnspaced, unitAt } from "./letters.ts";

/**
 * The first six letters of a word, or two neighbouring kana or ideographs, packed into a small integer.
 * Every word of a listing has one, so it is made without a string.
 */
export type Stem = number;

const LETTERS = 6;
const BEFORE_A = 0x60;
const BEFORE_KANA = 0x3000;

/** The stem that starts here, or 0. */
export function stemAt(units: Uint16Array, start: number): Stem {
  const first = unitAt(units, start);
  if (isUnspaced(first)) {
    const second = unitAt(units, start + 1);
    return isUnspaced(second) ? -(((first - BEFORE_KANA) << 15) + second - BEFORE_KANA) : 0;
  }
  let stem = 0;
  for (let at = start; at < start + LETTERS; at++) {
    const unit = unitAt(units, at) | 0x20;
    if (!isLowerCase(unit)) break;
    stem = (stem << 5) + unit - BEFORE_A;
  }
  return stem;
}

export function spellingOf(stem: Stem): string {
  if (stem < 0) return String.fromCharCode((-stem >> 15) + BEFORE_KANA, (-stem & 0x7fff) + BEFORE_KANA);
  return stem === 0 ? "" : spellingOf(stem >> 5) + String.fromCharCode((stem & 31) + BEFORE_A);
}
