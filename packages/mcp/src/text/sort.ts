import { type Codes, signsIn } from "./codes.ts";
import { escapeAt, freeNumbersIn } from "./escapes.ts";
import { eachHidden, type Run } from "./hidden.ts";
import { withoutPadding } from "./remove.ts";
import { isOrdinarySign } from "./signs.ts";

/** `policy.results`, and `carriers` for an app's page or a skill: only TAG text and selectors that carry bytes. */
export type Level = "smuggled" | "strict" | "keep" | "carriers";

/** Takes each hidden run, and whether the level removes it. */
type Visit = (run: Run, isRemoved: boolean) => void;

/** A prompt or a rating has a few icons in a row. */
const MAX_ICON_RUN = 8;

const LONG_ICON_RUN = new RegExp(String.raw`\p{Co}{${MAX_ICON_RUN + 1}}`, "uy");
const ICONS = /\p{Co}+/uy;
// biome-ignore lint/suspicious/noControlCharactersInRegex: NUL, bell and backspace are what this is for
const ORDINARY_CONTROLS = /\p{White_Space}|[\0\x07\x08]+/uy;
const BRAILLE_SPACES = /(?<=[\u2801-\u28FF])\u2800+|(?<!\u2800)\u2800+(?=[\u2801-\u28FF])/y;
const BYTE_SELECTORS = /[\uFE00-\uFE0D\u{E0100}-\u{E01EF}]/u;

/** Where a sticky pattern's match at `index` ends, or 0. */
function endOf(pattern: RegExp, text: string, index: number): number {
  pattern.lastIndex = index;
  return pattern.test(text) ? pattern.lastIndex : 0;
}

const widthAt = (text: string, index: number): number => ((text.codePointAt(index) ?? 0) > 0xffff ? 2 : 1);

/** The piece of a run that starts at `index`: where it ends, and whether ordinary data holds such a thing. */
function pieceAt(text: string, index: number, run: Run, codes: Codes): [end: number, isOrdinary: boolean] {
  const next = index + widthAt(text, index);
  switch (run.kind) {
    case "padding":
    case "marks":
      return [run.end, true];
    case "control": {
      const sequence = escapeAt(text, index);
      if (sequence) {
        const isCode = codes.escapes && !freeNumbersIn(text.slice(index, sequence.end)).next().done;
        return [sequence.end, sequence.isOrdinary && !isCode];
      }
      const end = endOf(ORDINARY_CONTROLS, text, index);
      return [Math.min(end || next, run.end), end > 0];
    }
    case "zero-width":
    case "bidi":
      return [next, isOrdinarySign(text, index)];
    case "unrenderable": {
      if (endOf(LONG_ICON_RUN, text, index)) return [endOf(ICONS, text, index), false];
      if (endOf(ICONS, text, index))
        return [next, !codes.iconBlocks.has((text.codePointAt(index) ?? 0) >> 8)];
      const spaces = endOf(BRAILLE_SPACES, text, index);
      return [spaces || next, spaces > 0];
    }
    case "tag":
      return [run.end, false];
    default:
      // Each by itself, since one of them may be an emoji's or a word's own.
      return [next, false];
  }
}

/** The two style selectors carry no byte of any text, and editors leave them about. */
function isCarrier(text: string, { kind, start, end }: Run): boolean {
  return kind === "tag" || (kind === "variation-selector" && BYTE_SELECTORS.test(text.slice(start, end)));
}

const isIndentation = (text: string, run: Run): boolean =>
  run.kind === "padding" && withoutPadding(text, run).length === run.end - run.start;

/** Visits all that is hidden in a text, in pieces that a level removes whole or leaves whole. */
export function sortHidden(text: string, level: Level, codes: Codes, visit: Visit): void {
  const inCode = signsIn(text, codes);
  let done = 0;
  eachHidden(text, (run) => {
    const { kind, severity } = run;
    // An escape or a row of icons may reach past its run.
    for (let start = Math.max(done, run.start); start < run.end; start = done) {
      const [end, isOrdinary] = pieceAt(text, start, run, codes);
      const piece = { start, end, kind, severity };
      done = end;
      const isInCode = inCode.delete(start);
      if (level === "carriers") visit(piece, isCarrier(text, piece));
      else if (level === "strict") visit(piece, !isIndentation(text, piece));
      else visit(piece, level === "smuggled" && (isInCode || !isOrdinary));
    }
  });

  for (const sign of inCode.values()) {
    visit(sign, level === "carriers" ? isCarrier(text, sign) : level !== "keep");
  }
}
