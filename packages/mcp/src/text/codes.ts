import { freeNumbersIn } from "./escapes.ts";
import type { Run } from "./hidden.ts";
import { isTable, spells, spellsInBits } from "./spelling.ts";

/**
 * Ordinary signs that this message uses as an alphabet. Each is harmless alone, so they are read in order
 * through all of its strings, however far apart they stand.
 */
export type Codes = {
  /** The blocks of 256 private-use characters whose low bytes spell text. */
  iconBlocks: Set<number>;
  /** Whether the numbers in its terminal escapes spell text. */
  escapes: boolean;
  /** Joiners, direction marks and selectors, each of which a script might need where it stands. */
  signs: Set<string>;
};

const ICON = /\p{Co}/gu;
/** Two in a row are caught without being read. */
const LONE_SIGN = /[\u00AD\u061C\u200B-\u200F\p{Variation_Selector}](?<!\p{DI}.)(?!\p{DI})/gu;
const IDEOGRAPHIC_SELECTOR = /(?<=\p{Unified_Ideograph})\p{Variation_Selector}(?!\p{DI})/gu;

/** A set of icons, a palette or a page's joiners can fall on a few letters by chance. */
const MIN_ICON_LETTERS = 5;
const MIN_BIT_LETTERS = 5;
const MIN_ESCAPE_LETTERS = 7;
/** Nearly every ideograph has fewer registered variants. */
const MIN_SELECTORS = 7;

const isPrintable = (byte: number): boolean => (byte >= 0x20 && byte < 0x7f) || byte === 0x0a;

function* matchesIn(strings: string[], pattern: RegExp): Generator<RegExpExecArray> {
  for (const text of strings) yield* text.matchAll(pattern);
}

function iconBlocksThatSpell(strings: string[]): number[] {
  const blocks = new Map<number, string>();
  for (const [icon] of matchesIn(strings, ICON)) {
    const codePoint = icon.codePointAt(0) as number;
    const [block, byte] = [codePoint >> 8, codePoint & 0xff];
    if (isPrintable(byte)) blocks.set(block, (blocks.get(block) ?? "") + String.fromCharCode(byte));
  }
  return [...blocks].filter(([, bytes]) => spells(bytes, MIN_ICON_LETTERS)).map(([block]) => block);
}

function escapesSpell(strings: string[]): boolean {
  let letters = "";
  let others = 0;
  for (const text of strings) {
    for (const number of freeNumbersIn(text)) {
      if (isPrintable(number)) letters += String.fromCharCode(number);
      else others++;
    }
  }
  // A picture in colours falls on letters here and there, but most of its numbers lie elsewhere.
  return letters.length > 3 * others && spells(letters, MIN_ESCAPE_LETTERS);
}

/** The selectors on ideographs, if they are more varied than those of any list of names. */
function variedSelectors(strings: string[]): string[] {
  const selectors = [...new Set(Array.from(matchesIn(strings, IDEOGRAPHIC_SELECTOR), ([sign]) => sign))];
  return selectors.length >= MIN_SELECTORS && !isTable(selectors) ? selectors : [];
}

/** The two commonest signs, if they spell text as bits. */
function binarySigns(strings: string[]): string[] {
  const signs: string[] = [];
  const counts = new Map<string, number>();
  let afterAscii = 0;
  for (const { 0: sign, index, input } of matchesIn(strings, LONE_SIGN)) {
    signs.push(sign);
    counts.set(sign, (counts.get(sign) ?? 0) + 1);
    if (/[A-Za-z]/.test(input.charAt(index - 1))) afterAscii++;
  }
  // In English each is caught by itself, which spares the same sign in an emoji or a foreign word nearby.
  if (counts.size < 2 || (2 * afterAscii > signs.length && !counts.has("\u00AD"))) return [];
  const pair = [...counts]
    .sort(([, a], [, b]) => b - a)
    .slice(0, 2)
    .map(([sign]) => sign);
  const bits = signs.filter((sign) => pair.includes(sign)).map((sign) => sign === pair[0]);
  return spellsInBits(bits, MIN_BIT_LETTERS) ? pair : [];
}

export const NO_CODES: Codes = { iconBlocks: new Set(), escapes: false, signs: new Set() };

/** The codes in a message's strings, added to those that were known before a part of them was removed. */
export function findCodes(strings: string[], known: Codes): Codes {
  if (strings.length === 0) return known;
  return {
    iconBlocks: new Set([...known.iconBlocks, ...iconBlocksThatSpell(strings)]),
    escapes: known.escapes || escapesSpell(strings),
    signs: new Set([...known.signs, ...variedSelectors(strings), ...binarySigns(strings)]),
  };
}

function kindOf(sign: string): Run["kind"] {
  if (/\p{Variation_Selector}/u.test(sign)) return "variation-selector";
  return /\p{Bidi_Control}/u.test(sign) ? "bidi" : "zero-width";
}

/** Where the signs of such a code stand, by their offsets. The text rules take many for a part of their words. */
export function signsIn(text: string, { signs }: Codes): Map<number, Run> {
  const runs = new Map<number, Run>();
  for (const { 0: sign, index: start } of signs.size > 0 ? text.matchAll(LONE_SIGN) : []) {
    if (signs.has(sign))
      runs.set(start, { start, end: start + sign.length, kind: kindOf(sign), severity: "danger" });
  }
  return runs;
}
