import type { Segment } from "@notdef/core";
import {
  countCodePoints,
  isAlarm,
  printable,
  revealAs,
  type TextRole,
  truncate,
} from "@notdef/core/internal";
import { paint } from "./output.ts";

const ELLIPSIS = "\u2026";
const [OPEN, CLOSE] = ["\u27e6", "\u27e7"];
const MAX_CODE_POINTS_NAMED = 3;
const MAX_MARKERS = 10;
/** Of what a marker spells. */
export const MAX_DECODED = 200;
/** Characters kept on each side of a marker or an edit. */
export const CONTEXT = 40;

const hex = (character: string): string => (character.codePointAt(0) as number).toString(16).padStart(4, "0");

/** Untrusted words on one line. The markers' brackets are escaped too, so that typed text cannot pass for one. */
export const plain = (text: string): string =>
  printable(text.replaceAll("\n", "\\n").replaceAll("\t", "\\t")).replace(
    /[\u27e6\u27e7]/g,
    (bracket) => `\\u${hex(bracket)}`,
  );

export const shortened = (text: string, most: number): string =>
  text.length > most ? truncate(text, most) + ELLIPSIS : text;

/** The terminal's tofu box: what stands there, and what it spells. */
function marker({ text, kind, severity, decoded }: Segment): string {
  const count = countCodePoints(text);
  const what =
    count > MAX_CODE_POINTS_NAMED
      ? `${count} ${kind}`
      : Array.from(text, (character) => `U+${hex(character).toUpperCase()}`).join(" ");
  const spelled = decoded ? `: ${plain(shortened(decoded, MAX_DECODED))}` : "";
  return paint(
    "inverse",
    paint(severity === "danger" ? "red" : "yellow", `${OPEN}${what}${spelled}${CLOSE}`),
  );
}

export const drawSegments = (segments: Segment[]): string =>
  segments.map((segment) => (isAlarm(segment) ? marker(segment) : plain(segment.text))).join("");

export const revealed = (text: string, role: TextRole = "name"): string =>
  drawSegments(revealAs(shortened(text, 300), role));

/** Cuts the plain text between markers down to their context, and keeps `head` and `tail` characters at the ends. */
export function abridge(segments: Segment[], { head, tail }: { head: number; tail: number }): Segment[] {
  const kept: Segment[] = [];
  let stretch = "";
  const keepStretch = (before: number, after: number): void => {
    const end = stretch.slice(stretch.length - after).replace(/^[\udc00-\udfff\p{M}]+/u, "");
    const text = stretch.length > before + after + 10 ? truncate(stretch, before) + ELLIPSIS + end : stretch;
    kept.push({ kind: "text", text });
    stretch = "";
  };
  for (const segment of segments) {
    if (!isAlarm(segment)) {
      stretch += segment.text;
      continue;
    }
    if (kept.length >= 2 * MAX_MARKERS) {
      keepStretch(CONTEXT, 0);
      return [...kept, { kind: "text", text: ELLIPSIS }];
    }
    keepStretch(kept.length === 0 ? head : CONTEXT, CONTEXT);
    kept.push(segment);
  }
  keepStretch(kept.length === 0 ? head : CONTEXT, tail);
  return kept;
}
