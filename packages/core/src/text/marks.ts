import { classifier } from "./code-points.ts";
import type { Span } from "./types.ts";

// UTS 39 §5.4 allows four nonspacing marks and no repeat. Tibetan and Myanmar stack more of their own.
const MAX_SHARED_MARKS = 4;
const MAX_MARKS = 8;

const markClass = classifier((character) => {
  if (!/(?!\p{DI})\p{M}/u.test(character)) return undefined;
  return /\p{sc=Inherited}/u.test(character) ? "shared" : "script";
});

/** The combining marks beyond what any language puts on one letter, to the end of their run. */
export function findExcessMarks(text: string): Span[] {
  const spans: Span[] = [];
  let excess: Span | undefined;
  let stacked = 0;
  let shared = 0;
  let previous = 0;
  for (let start = 0, end = 0; start < text.length; start = end) {
    const codePoint = text.codePointAt(start) as number;
    end = start + (codePoint > 0xffff ? 2 : 1);
    const mark = codePoint < 0x300 ? undefined : markClass(codePoint);
    if (!mark) {
      excess = undefined;
      stacked = shared = 0;
    } else if (excess) {
      excess.end = end;
    } else if (
      repeats(codePoint, previous) ||
      ++stacked > MAX_MARKS ||
      (mark === "shared" && ++shared > MAX_SHARED_MARKS)
    ) {
      excess = { start, end, kind: "marks", severity: "warning" };
      spans.push(excess);
    }
    previous = codePoint;
  }
  return spans;
}

/** A precomposed letter may end in the same mark. */
function repeats(mark: number, previous: number): boolean {
  if (mark === previous) return true;
  return (
    previous >= 0xc0 && String.fromCodePoint(previous).normalize("NFD").endsWith(String.fromCodePoint(mark))
  );
}

// Bounded, because normalizing a long run of marks takes quadratic time.
const CLUSTER = /\P{M}[\p{M}\u1160-\u11FF]{1,12}|\P{ASCII}/gu;

/** Clusters that NFC would write another way. */
export function findDecomposed(text: string, hasExcessMarks: boolean): Span[] {
  // Selectors are marks too, but normalization does not reorder them.
  if (!hasExcessMarks && text.normalize() === text) return [];
  const spans: Span[] = [];
  for (const { 0: cluster, index } of text.matchAll(CLUSTER)) {
    if (cluster.normalize() === cluster) continue;
    spans.push({ start: index, end: index + cluster.length, kind: "decomposed", severity: "note" });
  }
  return spans;
}
