import type { Segment } from "@notdef/core";
import { revealAs } from "@notdef/core/internal";
import { isAlarm } from "../listing.ts";
import { paint } from "../terminal/output.ts";
import { printable } from "../terminal/printable.ts";

type TextRole = Parameters<typeof revealAs>[1];

const ELLIPSIS = "\u2026";
const [OPEN, CLOSE] = ["\u27e6", "\u27e7"];
const MAX_CODE_POINTS_NAMED = 3;
/** Of what a marker spells. */
export const MAX_DECODED = 200;
/** Characters kept on each side of an edit. */
export const CONTEXT = 40;

const hex = (character: string): string => (character.codePointAt(0) as number).toString(16).padStart(4, "0");

/** Untrusted words on one line. The markers' brackets are escaped too, so that typed text cannot pass for one. */
export const plain = (text: string): string =>
  printable(text.replaceAll("\n", "\\n").replaceAll("\t", "\\t")).replace(
    /[\u27e6\u27e7]/g,
    (bracket) => `\\u${hex(bracket)}`,
  );

export const shortened = (text: string, most: number): string =>
  text.length > most ? text.slice(0, most).replace(/[\ud800-\udbff]$/, "") + ELLIPSIS : text;

/** The terminal's tofu box: what stands there, and what it spells. */
function marker({ text, kind, severity, decoded }: Segment): string {
  const count = Array.from(text).length;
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

export const revealed = (text: string, role: TextRole = "name", most = 500): string =>
  drawSegments(revealAs(shortened(text, most), role));

/** Cuts each long stretch of plain text down to so many characters at either end. */
export const abridge = (segments: Segment[], kept: number): Segment[] =>
  segments.map((segment) => {
    const { text } = segment;
    if (isAlarm(segment) || text.length <= 2 * kept + 10) return segment;
    const end = text.slice(-kept).replace(/^[\udc00-\udfff\p{M}]+/u, "");
    return { kind: "text", text: shortened(text, kept) + end };
  });
