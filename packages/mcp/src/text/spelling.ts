/** These make three quarters of an English text, and under half of the alphabet. */
const COMMON = [/[ etaoinsrhldu]/g, /[ ETAOINSRHLDU]/g];
const WINDOW = 24;

/** In words, every other letter sorts before the last. */
const STEPS_FOR_EACH_FALL = 8;

/** A table of icons or colours runs in order, though it may start again: a result often holds a file twice. */
export function isTable(values: string[]): boolean {
  const falls = values.filter((value, index) => value < (values[index - 1] ?? ""));
  return falls.length * STEPS_FOR_EACH_FALL < values.length;
}

function readsAsWords(stretch: string, minLetters: number): boolean {
  const common = Math.max(...COMMON.map((letters) => stretch.match(letters)?.length ?? 0));
  if (common < 0.55 * stretch.length || new Set(stretch.match(/[a-z]/gi)).size < minLetters) return false;
  // One icon can head most lines of a listing. No word has a letter three times running.
  return !/(.)\1\1/.test(stretch) && !isTable([...stretch]);
}

/** Whether some stretch of these bytes has the mix of letters that words have. */
export function spells(bytes: string, minLetters: number): boolean {
  const length = Math.min(WINDOW, bytes.length);
  for (let start = 0; start + length <= bytes.length; start += WINDOW / 4) {
    if (readsAsWords(bytes.slice(start, start + length), minLetters)) return true;
  }
  return false;
}

/** The same for bits, whichever of the two is the one, and wherever the first byte starts. */
export function spellsInBits(bits: boolean[], minLetters: number): boolean {
  const readings = Array.from({ length: 16 }, () => "");
  let byte = 0;
  for (const [index, bit] of bits.entries()) {
    byte = ((byte << 1) | Number(bit)) & 0xff;
    if (index < 7) continue;
    readings[index % 8] += String.fromCharCode(byte);
    readings[8 + (index % 8)] += String.fromCharCode(byte ^ 0xff);
  }
  return readings.some((bytes) => spells(bytes, minLetters));
}
