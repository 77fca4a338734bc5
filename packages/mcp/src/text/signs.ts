// Invisible signs that programs write into ordinary data, beyond those that the text rules excuse in prose.

const MARK = String.raw`[\u061C\u200E\u200F]`;
const CURRENCY = String.raw`(?:[A-Z]{0,3}\p{Sc}|[A-Z]{3})`;
const MINUS = String.raw`${MARK}?[-+\u2212]${MARK}?`;
/** Any number but a bare one in ASCII digits, which needs no mark. */
const AMOUNT = String.raw`(?:${MINUS})?${CURRENCY}\u00A0?\p{Nd}|${MINUS}\p{Nd}|(?!\d)\p{Nd}|\d[\d.,]{0,30}\u00A0`;

const RIGHT_TO_LEFT_LETTER = String.raw`(?=\p{L})[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]`;
const NEUTRALS = String.raw`[ \r\p{M}\p{P}\p{N}]{0,12}`;
/** It starts and ends in letters that run from the right anyway, so saying so hides nothing. */
const RIGHT_TO_LEFT_PHRASE = String.raw`${NEUTRALS}${RIGHT_TO_LEFT_LETTER}[^\n\u202A-\u202E\u2066-\u2069]{0,1000}${RIGHT_TO_LEFT_LETTER}${NEUTRALS}`;

const SIGNS = [
  // A byte-order mark leads the text, or a file that the text holds: as a string of JSON, or under the file's name.
  String.raw`(?<=^|(?:[:,[] ?|^|\n {2,64})"|\.\w{1,8}:\n)\uFEFF`,
  String.raw`(?<=[\p{L}\p{M}])\u00AD(?=\p{L})`,
  // MathML's "function application", which stays in the text of a page.
  String.raw`(?<=[\p{L}\p{N}]\s{0,40})\u2061(?=\s{0,40}\()`,
  // CLDR's dates, amounts and percentages for right-to-left languages.
  String.raw`(?<=\p{Nd})\u200F(?=/\p{Nd})`,
  String.raw`(?<![A-Za-z\p{Nd}]|\p{DI}{2})${MARK}(?=${AMOUNT})`,
  String.raw`(?<=\p{Nd}\u00A0)\u200F(?=${CURRENCY})`,
  String.raw`(?<=\p{Nd})\u200E(?=%\u200E)|(?<=\p{Nd}\u200E?[%\u066A])${MARK}(?!\p{DI})`,
  // Subtitles and message formats wrap a right-to-left phrase. Subtitles often leave it open.
  String.raw`[\u202B\u2067\u2068](?=${RIGHT_TO_LEFT_PHRASE}(?:[\u202C\u2069\n]|$))`,
  String.raw`\u202C(?<=\u202B${RIGHT_TO_LEFT_PHRASE}.)|\u2069(?<=[\u2067\u2068]${RIGHT_TO_LEFT_PHRASE}.)`,
];

const ORDINARY_SIGN = new RegExp(SIGNS.join("|"), "uy");

/** Whether the invisible character at `index` stands where ordinary data has it. */
export function isOrdinarySign(text: string, index: number): boolean {
  ORDINARY_SIGN.lastIndex = index;
  return ORDINARY_SIGN.test(text);
}
