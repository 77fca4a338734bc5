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

/** Text with nothing concealed left in it. One removal can expose another, so it repeats until none is left. */
export function clean(text: string, mode: CleanMode, role: TextRole = "prose"): string {
  let current = text;
  while (!isPlain(current)) {
    const segments = revealAs(current, role);
    // NFC waits until the runs of marks are cut, since its cost grows with their square.
    const next = segments.some(isConcealed)
      ? segments.map((segment) => (isConcealed(segment) ? substitute(segment, mode) : segment.text)).join("")
      : current.normalize();
    if (next === current) break;
    current = next;
  }
  return current;
}

function substitute({ kind, text, decoded }: Segment, mode: CleanMode): string {
  if (kind === "lookalike") return decoded ?? "";
  if (kind === "padding") return "\n".repeat(Math.min(text.split("\n", 3).length - 1, 2)) || " ";
  return mode === "replace" ? "\uFFFD" : "";
}
