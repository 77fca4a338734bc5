import { isPlain, revealAs } from "./reveal.ts";
import { isAlarm } from "./severity.ts";
import type { Segment, Severity, TextRole } from "./types.ts";

export type CleanMode = "strip" | "replace";

const CONCEALING = new Set([
  "tag",
  "variation-selector",
  "zero-width",
  "bidi",
  "control",
  "unrenderable",
  "padding",
  "marks",
  "lookalike",
]);

/** Whether cleaning would remove or fold this. Reordered digits are all in plain sight, so they stay. */
export function isConcealed(marked: { kind: string; severity?: Severity }): boolean {
  return isAlarm(marked) && CONCEALING.has(marked.kind);
}

// Honest text is clean after two passes. Text can be built so that each pass exposes just one more character.
const MAX_PASSES = 8;

/** Text with nothing concealed left in it. One removal can expose another, so it repeats until none is left. */
export function clean(text: string, mode: CleanMode, role: TextRole = "prose"): string {
  let current = text;
  for (let pass = 1; !isPlain(current); pass++) {
    if (pass === MAX_PASSES) current = current.replace(/[^\n -~]/g, "");
    const segments = revealAs(current, role);
    // NFC waits until the runs of marks are cut, since its cost grows with their square.
    const next = segments.some(isConcealed)
      ? segments.map((segment) => cleanSegment(segment, mode)).join("")
      : current.normalize();
    if (next === current) break;
    current = next;
  }
  return current;
}

export function cleanSegment(segment: Segment, mode: CleanMode): string {
  const { kind, text, decoded = "" } = segment;
  if (!isConcealed(segment)) return text;
  if (kind === "lookalike") return decoded;
  if (kind === "padding") return "\n".repeat(text.split("\n", 3).length - 1) || " ";
  return mode === "replace" ? "\uFFFD" : "";
}
