import type { Span } from "./types.ts";

/** Adds `under` where `over` claims nothing. Both are sorted and free of overlaps, and so is the result. */
export function overlay(over: Span[], under: Span[]): Span[] {
  if (under.length === 0) return over;
  if (over.length === 0) return under;
  const merged: Span[] = [];
  let next = 0;
  let claimedUntil = 0;
  for (const span of under) {
    for (let top = over[next]; top && top.start < span.end; top = over[++next]) {
      const start = Math.max(span.start, claimedUntil);
      if (start < top.start) merged.push({ ...span, start, end: top.start });
      merged.push(top);
      claimedUntil = top.end;
    }
    const start = Math.max(span.start, claimedUntil);
    if (start < span.end) merged.push(start === span.start ? span : { ...span, start });
  }
  return merged.concat(over.slice(next));
}

/** Appends a span, joined to the last one where they touch and agree: a run is one marker. */
export function extend(spans: Span[], span: Span): void {
  const last = spans.at(-1);
  if (last && last.end >= span.start && last.kind === span.kind) last.end = span.end;
  else spans.push(last && last.end > span.start ? { ...span, start: last.end } : span);
}

/** The spans that none of `claims` overlaps. Both are sorted. */
export function untouchedBy(claims: Span[], spans: Span[]): Span[] {
  let next = 0;
  return spans.filter(({ start, end }) => {
    while ((claims[next]?.end ?? Infinity) <= start) next++;
    return (claims[next]?.start ?? Infinity) >= end;
  });
}
