/** Without accents and compatibility forms, such as full-width letters. Case is kept, since names need it. */
export function folded(text: string): string {
  if (!/[^\0-\x7f]/.test(text)) return text;
  // An umlaut tells German words apart, and is written as an e where it cannot be typed.
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036F\u2018\u2019\u00DF]/g, (character) => RESPELLED[character] ?? "");
}

const RESPELLED: Record<string, string> = { "\u0308": "e", "\u2018": "'", "\u2019": "'", "\u00DF": "ss" };

let buffer = new Uint16Array(0);

/**
 * A text's code units, with zeros after them. They are valid until the next call.
 * Each is read several times, which from a slice of a string took twice as long in a benchmark of the reader.
 */
export function unitsOf(text: string): Uint16Array {
  if (buffer.length < text.length + 2) buffer = new Uint16Array(2 * text.length + 2);
  const units = buffer;
  for (let index = 0; index < text.length; index++) units[index] = text.charCodeAt(index);
  return units.fill(0, text.length, text.length + 2);
}

export const unitAt = (units: Uint16Array, index: number): number => units[index] as number;

export const isLowerCase = (unit: number): boolean => unit >= 0x61 && unit <= 0x7a;
export const isUpperCase = (unit: number): boolean => unit >= 0x41 && unit <= 0x5a;

export const isWordUnit = (unit: number): boolean =>
  isLowerCase(unit) || isUpperCase(unit) || (unit >= 0x30 && unit <= 0x39);

/** Kana and ideographs, where a word may start at any character. */
export const isUnspaced = (unit: number): boolean => unit >= 0x3040 && unit <= 0x9fff;

/** Blanks, hyphens, underscores and Markdown's asterisks all part the words of a phrase. */
export const isGap = (unit: number): boolean =>
  (unit > 0 && unit <= 0x20) || unit === 0x2d || unit === 0x5f || unit === 0x2a;

export function endOfWord(units: Uint16Array, start: number): number {
  let end = start;
  while (isWordUnit(unitAt(units, end))) end++;
  return end;
}
