import { classifier } from "./code-points.ts";
import { hasRightToLeft } from "./direction.ts";
import { imitated } from "./imitation.ts";
import { extend } from "./spans.ts";
import type { Span, TextRole } from "./types.ts";

/**
 * The rules read a text's shape: one letter for each character's part in a word.
 *
 *   L  Latin                         f  a letter of another script that imitates nothing
 *   i  one that imitates ASCII       s  a digit or symbol that imitates ASCII
 *   c  a compatibility or rare Latin form of an ASCII letter
 *   w  fullwidth     r  raised       a  an imitator that West African alphabets use
 *   m  a sign that passes for several letters, as infinity does for "oo"
 *   .  neutral       _  the second half of a surrogate pair       (space) outside any word
 */
type Part = "L" | "f" | "i" | "s" | "c" | "w" | "r" | "a" | "m" | "." | " ";

// Turkish dotless i, Icelandic thorn, ash and ethel, the ordinal signs, and the Dutch and Croatian digraphs.
const EVERYDAY_LATIN =
  /[\u0131\u00FE\u00C6\u00E6\u0152\u0153\u00AA\u00BA\u0132\u0133\u01C7-\u01CC\u01F1-\u01F3]/;
const MULTIPLICATION_SIGN = "\u00D7";
const AFRICAN_IMITATOR = /[\u0192\u0196\u0251\u0263\u0269\u028B]/;
// Open e, open o, eng and tailed d: these alphabets cannot write a sentence without them.
const AFRICAN_LETTER = /[\u025B\u0254\u014B\u0256]/i;
const CJK = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}\p{scx=Bopomofo}]/u;
const CJK_LETTER = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;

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
  if (AFRICAN_IMITATOR.test(character)) return "a";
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

function hasImitator(text: string): boolean {
  for (let index = 0; index < text.length; index++) {
    if (text.charCodeAt(index) >= 0x80 && isImitator(partOf(text.codePointAt(index) as number))) return true;
  }
  return false;
}

function shapeOf(text: string): string {
  const parts: string[] = [];
  for (let index = 0; index < text.length; index++) {
    const codePoint = text.codePointAt(index) as number;
    if (codePoint > 0xffff) index++;
    const isEmoji = text[index + 1] === "\uFE0F" && /\p{Emoji}/u.test(String.fromCodePoint(codePoint));
    parts.push(codePoint === 0x0a ? "\n" : isEmoji ? " " : partOf(codePoint));
    if (codePoint > 0xffff) parts.push("_");
  }
  return (
    parts
      .join("")
      .replaceAll("a", AFRICAN_LETTER.test(text) ? "L" : "c")
      .replace(/(?<=L)m(?=_?L)/g, "s")
      .replace(/m_?/g, (sign) => " ".repeat(sign.length))
      // Imitators beside a letter that only their script has are part of an honest word, even one glued to Latin.
      .replace(/[fis][fis._]*/g, (stretch) =>
        stretch.includes("f") ? stretch.replace(/[is]/g, "f") : stretch,
      )
  );
}

type Line = { hasForeignWord: boolean; isLatin: boolean };

const count = (shape: string, parts: RegExp): number => shape.match(parts)?.length ?? 0;

const FOREIGN_WORD = /f[._]{0,8}f/;

/** Characters that pass for ASCII where a reader would take them for it. */
export function findLookalikes(text: string, role: TextRole): Span[] {
  const spans: Span[] = [];
  if (!hasImitator(text)) return spans;
  const shape = shapeOf(text);
  const severity = role === "prose" ? "warning" : "danger";
  const amongCjk = CJK_LETTER.test(text);
  const hasForeignWord = FOREIGN_WORD.test(shape);

  /** Whether the imitators in a word are there to deceive. `ink` is the word itself, and `word` its shape. */
  const deceives = (word: string, ink: string, line: Line): boolean => {
    if (/(?<![.r_])(?:r_?){3}/.test(word)) return true;
    // Persian and Hebrew glue their affixes to Latin terms.
    if (word.includes("L")) return !(line.hasForeignWord && hasRightToLeft(ink) && !/L[is._]+L/.test(word));
    const imitators = count(word, /[iscw]/g);
    if (imitators > 1 && (amongCjk ? /c/ : /[cw]/).test(word)) return true;
    if (line.hasForeignWord || !word.includes("i") || word.includes("f")) return false;
    if (role === "name") return true;
    // A whole word of them must spell a Latin one. Of single letters, only "a" and "I" do.
    const spelled = [...ink].map(imitated).join("");
    if (imitators === 1)
      return line.isLatin && !hasForeignWord && /^[aI]$/.test(spelled) && !/\p{sc=Greek}/u.test(ink);
    return !/\d/.test(spelled) && (line.isLatin || (role === "identifier" && imitators > 2));
  };

  for (const { 0: lineShape, index: lineStart } of shape.matchAll(/[^\n]+/g)) {
    const line = {
      hasForeignWord: FOREIGN_WORD.test(lineShape),
      // An acronym alone does not make a line Latin: "ID" before a Russian noun is Russian.
      isLatin:
        count(lineShape, /L/g) >= count(lineShape, /i/g) ||
        /[a-z]/.test(text.slice(lineStart, lineStart + lineShape.length)),
    };
    for (const { 0: word, index: offset } of lineShape.matchAll(/[^ ]+/g)) {
      const wordStart = lineStart + offset;
      if (!/[iscwr]/.test(word) || !deceives(word, text.slice(wordStart, wordStart + word.length), line))
        continue;
      for (const { 0: part, index } of word.matchAll(/[iscw]_?|(?<![.r_])(?:r_?){3,}/g)) {
        const start = wordStart + index;
        extend(spans, { start, end: start + part.length, kind: "lookalike", severity });
      }
    }
  }
  return spans;
}
