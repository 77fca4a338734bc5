import { classifier } from "./code-points.ts";
import { imitated } from "./imitation.ts";
import { ALPHABET_IMITATORS } from "./imitator-table.ts";

/**
 * The lookalike rules read a text's shape: one letter for each character's part in a word.
 *
 *   L  Latin                         f  a letter of another script that imitates nothing
 *   i  one that imitates ASCII       s  a digit or symbol that imitates ASCII
 *   c  a compatibility or rare Latin form of an ASCII letter
 *   w  fullwidth     r  raised       a  an imitator that is a letter of some Latin alphabet
 *   m  a sign that passes for several letters, as infinity does for "oo"
 *   .  neutral       _  the second half of a surrogate pair       (space) outside any word
 */
type Part = "L" | "f" | "i" | "s" | "c" | "w" | "r" | "a" | "m" | "." | " ";

// The ordinal signs, and the Dutch and Croatian digraphs, which CLDR spells as two letters.
const EVERYDAY_LATIN = /[\u00AA\u00BA\u0132\u0133\u01C7-\u01CC\u01F1-\u01F3]/;
const MULTIPLICATION_SIGN = "\u00D7";
const CJK = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}\p{scx=Bopomofo}]/u;

const partOf = classifier((character): Part => {
  if (/[A-Za-z]/.test(character) || EVERYDAY_LATIN.test(character)) return "L";
  if (/[0-9]/.test(character)) return ".";
  const ascii = character === MULTIPLICATION_SIGN ? undefined : imitated(character);
  if (ascii !== undefined) return partOfImitator(character, ascii);
  if (/\p{sc=Latin}/u.test(character)) return "L";
  if (!/[\p{L}\p{M}\p{Nd}]/u.test(character)) return " ";
  if (/[\p{sc=Common}\p{sc=Inherited}]/u.test(character)) return ".";
  return CJK.test(character) ? " " : "f";
});

function partOfImitator(character: string, ascii: string): Part {
  if (ALPHABET_IMITATORS.includes(character) && !/\p{Lm}/u.test(character)) {
    // Ash and ethel look like the ligatures that they are.
    return ascii.length > 1 && /\p{Cased}/u.test(character) ? "L" : "a";
  }
  if (character.normalize("NFKC") !== ascii) {
    if (/\p{sc=Latin}/u.test(character)) return "c";
    if (/[\p{L}\p{M}]/u.test(character)) return /\p{sc=Common}/u.test(character) ? "c" : "i";
    return ascii.length > 1 ? "m" : "s";
  }
  if (/[\uFF10-\uFF5A]/.test(character)) return "w";
  if (/\p{Lm}/u.test(character)) return "r";
  // Exponents, circled numbers and the trade mark sign are not letters.
  if (/[\p{No}\u2122]/u.test(character)) return " ";
  return /\p{S}/u.test(character) && ascii.length > 1 ? "m" : "c";
}

const isImitator = (part: Part): boolean => part !== " " && part !== "L" && part !== "f" && part !== ".";

export function mayImitate(character: string): boolean {
  return isImitator(partOf(character.codePointAt(0) as number));
}

export function hasImitator(text: string): boolean {
  for (let index = 0; index < text.length; index++) {
    if (text.charCodeAt(index) >= 0x80 && isImitator(partOf(text.codePointAt(index) as number))) return true;
  }
  return false;
}

/** As long as the text, and with its line feeds. */
export function shapeOf(text: string): string {
  const parts = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) {
    const codePoint = text.codePointAt(index) as number;
    const end = index + (codePoint > 0xffff ? 2 : 1);
    const isEmoji = text.charCodeAt(end) === 0xfe0f && /\p{Emoji}/u.test(String.fromCodePoint(codePoint));
    parts[index] = codePoint === 0x0a ? codePoint : (isEmoji ? " " : partOf(codePoint)).charCodeAt(0);
    if (codePoint > 0xffff) parts[++index] = "_".charCodeAt(0);
  }
  return (
    new TextDecoder()
      .decode(parts)
      .replace(/(?<=[La])m(?=_?[La])/g, "s")
      .replace(/m_?/g, (sign) => " ".repeat(sign.length))
      // Imitators beside a letter that only their script has are part of an honest word, even one glued to Latin.
      .replace(/[fis][fis._]*/g, (stretch) =>
        stretch.includes("f") ? stretch.replace(/[is]/g, "f") : stretch,
      )
  );
}
