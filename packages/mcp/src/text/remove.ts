import type { Run } from "./hidden.ts";

export type Removal = "strip" | "replace";

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are Unicode's line breaks
const LINE_BREAK = /^[\r\x0b\f\x85\u2028\u2029]$/;

/** Blanks without what pushes text out of sight. One blank line stays, and so does all indentation. */
export function withoutPadding(text: string, { start, end }: Run): string {
  const blanks = text.slice(start, end);
  const [first, second = ""] = blanks.match(/\r?\n/g) ?? [];
  if (first === undefined) return start === 0 ? blanks : " ";
  return first + second + blanks.slice(blanks.lastIndexOf("\n") + 1);
}

/** Signs with honest uses, which look hidden once a carrier has parted them from their neighbours. */
const MAY_BE_HONEST = new Set(
  "\x0f\x1b\u00AD\u061C\u180E\u200C\u200D\u200E\u200F\u202B\u202C\u2061\u2067\u2068\u2069\u2800\uFE00\uFE0E\uFE0F\uFEFF\u{E0100}\u{E0101}\u{E0102}\u{E0103}\u{E0104}",
);

/** A sign that comes again in the same invisible stretch, or stands between two spaces in it, is a carrier's digit. */
const DIGIT = /(\p{DI})(?:(?=\p{DI}{0,16}\1)|(?<=\1\p{DI}{0,16}\1))|(?<=\u200B)\p{DI}\u200B/uy;

function orderOf(text: string, { kind, start, end }: Run, mode: Removal): number {
  if (kind === "padding") return 4;
  // A mark breaks what it stands in, whatever goes first.
  if (kind === "tag" || mode === "replace") return 0;
  DIGIT.lastIndex = start;
  if (MAY_BE_HONEST.has(text.slice(start, end))) return DIGIT.test(text) ? 2 : 3;
  // It ends words in several scripts, and is also the commonest carrier.
  return text[start] === "\u200B" ? 2 : 1;
}

/**
 * A carrier can stand inside an emoji, a word or an escape, and make the rest of it look hidden too.
 * So the surest carriers go first, and what remains is judged again.
 */
export function firstToGo(text: string, runs: Run[], mode: Removal): Run[] {
  const first = runs.reduce(
    (least, run) => Math.min(least, orderOf(text, run, mode)),
    Number.POSITIVE_INFINITY,
  );
  return runs.filter((run) => orderOf(text, run, mode) === first);
}

/** The text without these runs. No two lines become one. Under `replace`, runs that touch leave one mark. */
export function remove(text: string, runs: Run[], mode: Removal): string {
  let kept = "";
  let position = 0;
  let markedUntil = -1;
  for (const run of runs.toSorted((a, b) => a.start - b.start)) {
    kept += text.slice(position, run.start);
    position = run.end;
    if (run.kind === "padding") kept += withoutPadding(text, run);
    else if (LINE_BREAK.test(text.slice(run.start, run.end))) kept += "\n";
    else {
      if (mode === "replace" && run.start !== markedUntil) kept += "\uFFFD";
      markedUntil = run.end;
    }
  }
  return kept + text.slice(position);
}
