import { hasRightToLeft, RIGHT_TO_LEFT_LETTER } from "./direction.ts";
import { isEnglishWord, wordsOf } from "./english.ts";
import { asRead } from "./imitation.ts";

/** A word as it is written, and its shape. */
export type Word = { ink: string; shape: string };

export type Line = {
  hasForeignWord: boolean;
  hasRightToLeftWord: boolean;
  isLatin: boolean;
  /** It has three words or fewer. */
  isPhrase: boolean;
  isEnglish(): boolean;
};

/** Turkish, Icelandic, Kabyle and many others have letters that pass for ASCII ones. English has none. */
function isOfAnAlphabet({ ink, shape }: Word, line: Line): boolean {
  if (/[iscw]|rr/.test(shape)) return false;
  const read = asRead(ink);
  if (/\P{ASCII}/u.test(read)) return true;
  // In a sentence of another language, three letters match by chance.
  const shortest = line.isPhrase ? 3 : 4;
  const spellsEnglish = wordsOf(read).some(
    (part) => part.length >= shortest && !ink.includes(part) && isEnglishWord(part),
  );
  return !spellsEnglish && !line.isEnglish();
}

// Science has no use for omicron, nor for the capitals that are drawn as Latin ones.
const GREEK_SYMBOL = String.raw`(?!\u03BF)(?=\p{Ll})\p{sc=Greek}`;
const ONLY_GREEK_SYMBOLS = new RegExp(String.raw`^(?:[A-Za-z\d]|${GREEK_SYMBOL})+$`, "u");
const GENE_NAME = new RegExp(String.raw`^[A-Z][a-z]{2}${GREEK_SYMBOL}\d*$`, "u");

/** The name of a protein, a spectral line or a quantity. Three small letters in a row make it a word instead. */
function isScientific(word: Word): boolean {
  const { ink } = word;
  if (!ONLY_GREEK_SYMBOLS.test(ink) || (/\p{Ll}{3}/u.test(ink) && !GENE_NAME.test(ink))) return false;
  return !isEnglishWord(asRead(ink));
}

const AFFIX = `(?:${RIGHT_TO_LEFT_LETTER}\\p{M}{0,4}){0,8}`;
const TERM_WITH_AFFIX = new RegExp(`^${AFFIX}[A-Za-z\\p{Nd}]+${AFFIX}$`, "u");

/** Hebrew, Arabic and Persian glue their prepositions, articles and plurals to a Latin term. */
function hasAffix({ ink }: Word, line: Line): boolean {
  if (!hasRightToLeft(ink) || !TERM_WITH_AFFIX.test(ink) || isEnglishWord(asRead(ink))) return false;
  return line.hasRightToLeftWord || (!/[a-z]/.test(ink) && !line.isEnglish());
}

// What people type for the letters of Ossetian, Chuvash, Komi or Chechen that their keyboards lack.
const CYRILLIC_WITH_STAND_INS = /^(?:[\p{sc=Cyrillic}\p{M}\dIil]|(?!\p{ASCII})\p{sc=Latin})+$/u;

/** A word of another script, with a few Latin letters in it. */
function isForeign({ ink, shape }: Word, line: Line): boolean {
  if (/[cwr]/.test(shape) || !shape.includes("L")) return false;
  const hasStandIns = CYRILLIC_WITH_STAND_INS.test(ink);
  if (shape.includes("f")) return hasStandIns || 3 * shape.replace(/[^L]/g, "").length <= shape.length;
  return hasStandIns && line.hasForeignWord && !line.isEnglish();
}

/** Whether honest writing explains the imitators that a word has among its Latin letters. */
export function isHonestlyMixed(word: Word, line: Line): boolean {
  if (word.shape.includes("a")) return isOfAnAlphabet(word, line);
  return isScientific(word) || hasAffix(word, line) || isForeign(word, line);
}
