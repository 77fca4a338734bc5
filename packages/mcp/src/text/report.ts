import { type ConcealmentKind, type Finding, reveal } from "@notdef/core";
import { pointerTo } from "@notdef/core/internal";
import type { Run } from "./hidden.ts";
import type { Place } from "./walk.ts";

export type Report = ReturnType<typeof createReport>;

/** For the findings of one report, as characters. Past it, runs are only counted. */
const BUDGET = 2 ** 20;
const FINDING_CHARS = 100;
/** How much of one kind in one string is decoded. */
const MAX_DECODED = 2 ** 16;

const DECODABLE: ConcealmentKind[] = ["tag", "variation-selector", "zero-width", "control"];

function countCodePoints(text: string, { start, end }: Run): number {
  let count = 0;
  for (let index = start; index < end; count++) index += (text.codePointAt(index) ?? 0) > 0xffff ? 2 : 1;
  return count;
}

const decode = (hidden: string): string =>
  reveal(hidden).reduce((all, { decoded = "" }) => all + decoded, "");

/** Counts hidden runs, and keeps one finding for each string and kind. */
export function createReport() {
  const entries: { finding: Finding & { count: number }; hidden: string }[] = [];
  const counts = new Map<ConcealmentKind, number>();
  let budget = BUDGET;

  return {
    counts,

    /** Gives the function that takes the runs of one string. */
    about(text: string, { keys, inKey }: Place): (run: Run) => void {
      const from = entries.length;
      return (run) => {
        const { kind, severity } = run;
        const count = countCodePoints(text, run);
        counts.set(kind, (counts.get(kind) ?? 0) + count);

        let index = from;
        while (index < entries.length && entries[index]?.finding.kind !== kind) index++;
        if (index === entries.length && budget > 0) {
          const path = keys.reduce(pointerTo, "");
          budget -= path.length + FINDING_CHARS;
          entries.push({ finding: { path, ...(inKey && { inKey }), kind, severity, count: 0 }, hidden: "" });
        }
        const entry = entries[index];
        if (!entry) return;
        entry.finding.count += count;
        if (budget <= 0 || !DECODABLE.includes(kind)) return;
        const hidden = text.slice(run.start, run.end).slice(0, MAX_DECODED - entry.hidden.length);
        entry.hidden += hidden;
        budget -= hidden.length;
      };
    },

    findings: (): Finding[] =>
      entries.map(({ finding, hidden }) => {
        const decoded = decode(hidden);
        return decoded === "" ? finding : { ...finding, decoded };
      }),
  };
}
