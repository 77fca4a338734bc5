import { classifier } from "./code-points.ts";
import { decode } from "./decode.ts";
import { hasRightToLeft } from "./direction.ts";
import { findEmoji } from "./emoji.ts";
import { findInkless, isInkless } from "./inkless.ts";
import { findLookalikes } from "./lookalike.ts";
import { findDecomposed, findExcessMarks } from "./marks.ts";
import { findOrthography } from "./orthography.ts";
import { findPadding } from "./padding.ts";
import { findReordered } from "./reordered.ts";
import { isAlarm } from "./severity.ts";
import { mayImitate } from "./shape.ts";
import { findSlips } from "./slips.ts";
import { overlay, untouchedBy } from "./spans.ts";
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

// No run of fewer than five blanks is padding.
const MAY_BE_PADDED = /[\n ]{5}/;

/** True only if no rule could mark anything. */
export function isPlain(text: string): boolean {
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

/** Where a text hides something. Lookalikes and reordered numbers, which are in plain sight, are not looked for. */
export function findHidden(text: string): Span[] {
  return isPlain(text) ? [] : findUnseen(text, "prose", findExcessMarks(text)).filter(isAlarm);
}

// Where two rules claim a character, the earlier one has it.
function findSpans(text: string, role: TextRole): Span[] {
  const marks = findExcessMarks(text);
  return [
    findLookalikes(text, role),
    findUnseen(text, role, marks),
    findReordered(text),
    findDecomposed(text, marks.length > 0),
  ].reduce(overlay);
}

const isAsciiLetter = (character = ""): boolean => /[A-Za-z]/.test(character);

function findUnseen(text: string, role: TextRole, marks: Span[]): Span[] {
  const inkless = findInkless(text);
  // No script or emoji needs anything inside an ASCII word.
  const excusable = inkless.filter(
    ({ kind, start, end }) =>
      kind !== "space" && !(isAsciiLetter(text[start - 1]) && isAsciiLetter(text[end])),
  );
  // A name is in no language, so no script needs anything in it.
  const inWords = role === "name" ? [] : excusable;
  const needed = overlay(findEmoji(text, excusable), findOrthography(text, inWords));
  const slips = findSlips(text, untouchedBy(needed, inWords));
  return [marks, findPadding(text), needed, slips, inkless].reduce(overlay);
}
