import { decode } from "./decode.ts";
import { findReordered } from "./direction.ts";
import { findEmoji } from "./emoji.ts";
import { findInkless } from "./inkless.ts";
import { findLookalikes } from "./lookalike.ts";
import { findDecomposed, findExcessMarks } from "./marks.ts";
import { findOrthography } from "./orthography.ts";
import { findPadding } from "./padding.ts";
import { overlay } from "./spans.ts";
import type { Segment, Span, TextRole } from "./types.ts";

/** Splits text into plain stretches and marked ones. Lossless: the texts joined are the input. */
export function reveal(text: string): Segment[] {
  if (typeof text !== "string") throw new TypeError("reveal takes a string.");
  return revealAs(text, "prose");
}

// Nearly every real string fails this test, and needs no more work.
const WORTH_A_LOOK = /[^\n -~]|[\n ]{5}/;

export function isPlain(text: string): boolean {
  return !WORTH_A_LOOK.test(text);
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
  const padding = findPadding(text);
  if (!/[^\n -~]/.test(text)) return padding;
  const inkless = findInkless(text);
  const marks = findExcessMarks(text);
  // Where two rules claim a character, the earlier one has it.
  return [
    findLookalikes(text, role),
    marks,
    padding,
    findEmoji(text),
    findOrthography(text, inkless),
    inkless,
    findReordered(text),
    findDecomposed(text, marks.length > 0),
  ].reduce(overlay);
}
