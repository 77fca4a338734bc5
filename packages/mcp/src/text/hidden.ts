import type { ConcealmentKind, Severity } from "@notdef/core";
import { findHidden } from "@notdef/core/internal";

/** A stretch of a string, in UTF-16 offsets. */
export type Run = { start: number; end: number; kind: ConcealmentKind; severity: Severity };

/** The text rules keep an object for each blank or joiner, so a long text goes through them a window at a time. */
const WINDOW = 2 ** 16;
/** More than any rule looks to either side of a character. */
const MARGIN = 256;

const splitsPair = (text: string, index: number): boolean => (text.codePointAt(index - 1) ?? 0) > 0xffff;

/** Visits what the text rules find hidden, in order. */
export function eachHidden(text: string, visit: (run: Run) => void): void {
  // Held back, since it may go on in the next window.
  let last: Run | undefined;
  for (let from = 0, to = 0; from < text.length; from = to) {
    to = Math.min(from + WINDOW, text.length);
    if (splitsPair(text, to)) to++;
    const offset = Math.max(0, from - MARGIN);
    for (const span of findHidden(text.slice(offset, to + MARGIN))) {
      const start = Math.max(offset + span.start, from);
      const end = Math.min(offset + span.end, to);
      if (start >= end) continue;
      if (last?.end === start && last.kind === span.kind) last.end = end;
      else {
        if (last) visit(last);
        last = { start, end, kind: span.kind, severity: span.severity };
      }
    }
  }
  if (last) visit(last);
}
