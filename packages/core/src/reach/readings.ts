import { cleanSegment, isConcealed } from "../text/clean.ts";
import { revealAs } from "../text/reveal.ts";
import type { TextRole } from "../text/types.ts";

/** What a model may read where a person sees something else: the text without what breaks up its words, and what its hidden runs spell. */
export function hiddenReadings(text: string, role: TextRole): string[] {
  const segments = revealAs(text, role);
  if (!segments.some(isConcealed)) return [];
  const spelled = segments.map(({ kind, decoded = "" }) => (kind === "lookalike" ? "" : decoded)).join("");
  return [segments.map((segment) => cleanSegment(segment, "strip")).join(""), spelled];
}

const BASE64 = /(?<![\w+/])[A-Za-z\d+/]{24,4000}(?![\w+/])/g;

/** The sentences that a text holds in base64, which models read with ease. */
export function encodedReadings(text: string): string[] {
  return (text.match(BASE64) ?? [])
    .filter((run) => run.length % 4 !== 1)
    .map((run) => atob(run))
    .filter((reading) => /^[\n -~]+$/.test(reading));
}
