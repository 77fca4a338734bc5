// The blocks that UAX 44 sets aside for right-to-left scripts.
const RIGHT_TO_LEFT_BLOCKS = String.raw`[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]`;
export const RIGHT_TO_LEFT_LETTER = String.raw`(?:(?=\p{L})${RIGHT_TO_LEFT_BLOCKS})`;

const ANY_RIGHT_TO_LEFT = new RegExp(RIGHT_TO_LEFT_BLOCKS, "u");
export const RIGHT_TO_LEFT_WORD = new RegExp(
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
