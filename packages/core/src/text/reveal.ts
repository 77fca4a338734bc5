import { classifier } from "./code-points.ts";
import { decode } from "./decode.ts";
import { hasRightToLeft } from "./direction.ts";
import { findEmoji } from "./emoji.ts";
import { findInkless, isInkless } from "./inkless.ts";
import { findLookalikes, mayImitate } from "./lookalike.ts";
import { findDecomposed, findExcessMarks } from "./marks.ts";
import { findOrthography } from "./orthography.ts";
import { findPadding } from "./padding.ts";
import { findReordered } from "./reordered.ts";
import { overlay } from "./spans.ts";
import type { Segment, Span, TextRole } from "./types.ts";

/** Splits text into plain stretches and marked ones. Lossless: the texts joined are the input. */
export function reveal(text: string): Segment[] {
  if (typeof text !== "string") throw new TypeError("reveal takes a string.");
  return revealAs(text, "prose");
}

const isAlwaysPlain = classifier(
  (character) =>
    // Jamo compose with their neighbours, as marks do.
    !/[\p{M}\u1160-\u11FF]/u.test(character) &&
    character.normalize() === character &&
    !isInkless(character) &&
    !mayImitate(character) &&
    !hasRightToLeft(character),
);

// The engine skips ASCII and the main block of ideographs several times as fast as a loop would.
const NEEDS_LOOKUP = /[^\n -~\u4E00-\u9FFF]/g;

export function hasOnlyPlainCharacters(text: string): boolean {
  NEEDS_LOOKUP.lastIndex = 0;
  while (NEEDS_LOOKUP.test(text))
    if (!isAlwaysPlain(text.charCodeAt(NEEDS_LOOKUP.lastIndex - 1))) return false;
  return true;
}

// Four blank lines lie between five line feeds, so no shorter run of blanks is padding.
const MAY_BE_PADDED = /[\n ]{5}/;
const WORTH_A_LOOK = /[^\n -~]|[\n ]{5}/;

/** True only if no rule could mark anything. Nearly every real string stops at the first test. */
export function isPlain(text: string): boolean {
  if (!WORTH_A_LOOK.test(text)) return true;
  return hasOnlyPlainCharacters(text) && (!MAY_BE_PADDED.test(text) || findPadding(text).length === 0);
}

export function revealAs(text: string, role: TextRole): Segment[] {
  if (isPlain(text)) return text === "" ? [] : [{ text, kind: "text" }];
  const segments: Segment[] = [];
  let position = 0;
  for (const { start, end, kind, severity } of findSpans(text, role)) {
    if (start > position) segments.push({ text: text.slice(position, start), kind: "text" });
    const segment: Segment = { text: text.slice(start, end), kind, severity };
    const decoded = severity === "note" ? undefined : decode(kind, segment.text);
    if (decoded !== undefined) segment.decoded = decoded;
    segments.push(segment);
    position = end;
  }
  if (position < text.length) segments.push({ text: text.slice(position), kind: "text" });
  return segments;
}

function findSpans(text: string, role: TextRole): Span[] {
  const inkless = findInkless(text);
  // No script or emoji needs a zero-width character between two ASCII ones, which is where a payload tends to be.
  const excusable = inkless.filter(
    ({ kind, start, end }) =>
      kind !== "zero-width" || (text.charCodeAt(start - 1) | text.charCodeAt(end)) > 0x7f,
  );
  const marks = findExcessMarks(text);
  // Where two rules claim a character, the earlier one has it.
  return [
    findLookalikes(text, role),
    marks,
    findPadding(text),
    findEmoji(text, excusable),
    findOrthography(text, excusable),
    inkless,
    findReordered(text),
    findDecomposed(text, marks.length > 0),
  ].reduce(overlay);
}
