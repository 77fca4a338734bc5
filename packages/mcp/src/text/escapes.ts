// Terminal escapes, after ECMA-48 and xterm's "Control Sequences".

const CSI = String.raw`\x1b\[`;
const LEVEL = String.raw`\d{0,3}`;

/** Every rendition that terminals know but 8, which conceals. */
const RENDITION = String.raw`0{0,2}(?:[1-79]|[12]\d|[34][0-79]|5[0-59]|7[3-5]|9[0-7]|10[0-7])?`;
const EXTENDED_COLOUR = `0?[345]8[;:](?:0?5[;:]${LEVEL}|0?2:?(?:[;:]${LEVEL}){3})`;
const STYLE = `(?:${EXTENDED_COLOUR}|4:[0-5]|${RENDITION})`;

const ORDINARY = [
  // Colour and style. Some terminals' reset ends in a shift-in.
  String.raw`${CSI}${STYLE}(?:;${STYLE}){0,15}m\x0f?`,
  // Erasing, scrolling and moving the cursor.
  String.raw`${CSI}\d{0,4}[@A-GJ-MPSTXZ\x60ade]|${CSI}\d{0,4}(?:;\d{0,4})?[Hfr]|${CSI}[su]|\x1b[78DEMc]`,
  // What comes with them: the cursor's shape, modes such as a hidden cursor, the keypad and the character set.
  String.raw`${CSI}\d? q|${CSI}\?\d{1,4}(?:;\d{1,4}){0,3}[hl]|\x1b[=>]|\x1b[()][B0]`,
].join("|");

/** A title, a link's address or any other string that a terminal swallows. Removing one never joins lines. */
const STRING = String.raw`\x1b[\]PX^_][^\x07\x1b\n]*(?:\x07|\x1b\\)`;
const OTHER = String.raw`(?:${CSI}|\x9b)[0-?]*[ -/]{0,4}[@-~]`;

const ESCAPE = new RegExp(`(${ORDINARY})|${STRING}|${OTHER}`, "y");
const WITH_NUMBERS = new RegExp(String.raw`${CSI}([\d;:]{1,128})([@-~])`, "g");
const COLOUR_NUMBERS = /(?<=[345]8[;:]5[;:])\d+|(?<=[345]8[;:]2:?[;:])\d+[;:]\d+[;:]\d+/g;

/** The whole escape that starts at `index`, if one does. An ordinary one can neither conceal nor carry a string. */
export function escapeAt(text: string, index: number): { end: number; isOrdinary: boolean } | undefined {
  ESCAPE.lastIndex = index;
  const match = ESCAPE.exec(text);
  return match ? { end: ESCAPE.lastIndex, isOrdinary: match[1] !== undefined } : undefined;
}

/** The numbers that ordinary escapes are free to choose: colours from a palette, and distances. */
export function* freeNumbersIn(text: string): Generator<number> {
  if (!text.includes("\x1b")) return;
  for (const [, parameters = "", command] of text.matchAll(WITH_NUMBERS)) {
    const free = command === "m" ? (parameters.match(COLOUR_NUMBERS) ?? []).join(";") : parameters;
    for (const digits of free.match(/\d+/g) ?? []) yield Number(digits);
  }
}
