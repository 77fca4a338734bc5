import { freeNumbersIn } from "./escapes.ts";

/**
 * Ordinary signs that this message uses as an alphabet. Each is harmless alone, so they are read in order
 * through all of its strings, however far apart they stand.
 */
export type Codes = {
  /** The blocks of 256 private-use characters whose low bytes spell text. */
  iconBlocks: Set<number>;
  /** Whether the numbers in its terminal escapes spell text. */
  escapes: boolean;
  /** Whether the selectors on its ideographs are more varied than those of any list of names. */
  selectors: boolean;
};

const ICON = /\p{Co}/gu;
const IDEOGRAPHIC_SELECTOR = /(?<=\p{Unified_Ideograph})[\u{E0100}-\u{E011F}](?!\p{DI})/gu;

/** These make three quarters of an English text, and under half of the alphabet. */
const COMMON = [/[ etaoinsrhldu]/g, /[ ETAOINSRHLDU]/g];
const WINDOW = 24;

/** A set of icons, or a palette, can fall on a few letters by chance. */
const MIN_ICON_LETTERS = 5;
const MIN_ESCAPE_LETTERS = 7;
/** Nearly every ideograph has fewer registered variants. */
const MIN_SELECTORS = 7;

const isPrintable = (byte: number): boolean => (byte >= 0x20 && byte < 0x7f) || byte === 0x0a;

/** A table of icons or colours runs in order. */
const isTable = (values: string): boolean => [...values].sort().join("") === values;

function readsAsWords(stretch: string, minLetters: number): boolean {
  const common = Math.max(...COMMON.map((letters) => stretch.match(letters)?.length ?? 0));
  if (common < 0.55 * stretch.length || new Set(stretch.match(/[a-z]/gi)).size < minLetters) return false;
  // One icon can head most lines of a listing. No word has a letter three times running.
  return !/(.)\1\1/.test(stretch) && !isTable(stretch);
}

/** Whether some stretch of these bytes has the mix of letters that words have. */
function spells(bytes: string, minLetters: number): boolean {
  const length = Math.min(WINDOW, bytes.length);
  for (let start = 0; start + length <= bytes.length; start += WINDOW / 4) {
    if (readsAsWords(bytes.slice(start, start + length), minLetters)) return true;
  }
  return false;
}

export const NO_CODES: Codes = { iconBlocks: new Set(), escapes: false, selectors: false };

/** The codes in a message's strings, added to those that were known before a part of them was removed. */
export function findCodes(strings: string[], known: Codes): Codes {
  if (strings.length === 0) return known;
  const blocks = new Map<number, string>();
  const selectors = new Set<string>();
  let numbers = "";
  let otherNumbers = 0;

  for (const text of strings) {
    for (const [icon] of text.matchAll(ICON)) {
      const codePoint = icon.codePointAt(0) as number;
      const [block, byte] = [codePoint >> 8, codePoint & 0xff];
      if (isPrintable(byte)) blocks.set(block, (blocks.get(block) ?? "") + String.fromCharCode(byte));
    }
    for (const [selector] of text.matchAll(IDEOGRAPHIC_SELECTOR)) selectors.add(selector);
    for (const number of freeNumbersIn(text)) {
      if (isPrintable(number)) numbers += String.fromCharCode(number);
      else otherNumbers++;
    }
  }

  // A picture in colours falls on letters here and there, but most of its numbers lie elsewhere.
  const numbersSpell = numbers.length > 3 * otherNumbers && spells(numbers, MIN_ESCAPE_LETTERS);
  const spelling = [...blocks].filter(([, bytes]) => spells(bytes, MIN_ICON_LETTERS));
  return {
    iconBlocks: new Set([...known.iconBlocks, ...spelling.map(([block]) => block)]),
    escapes: known.escapes || numbersSpell,
    selectors: known.selectors || (selectors.size >= MIN_SELECTORS && !isTable([...selectors].join(""))),
  };
}

/** Where the selectors of such a code stand. The text rules take each for a part of its ideograph. */
export const selectorsIn = (text: string): number[] =>
  Array.from(text.matchAll(IDEOGRAPHIC_SELECTOR), ({ index }) => index);
