import { RIGHT_TO_LEFT_LETTER } from "./direction.ts";
import { extend } from "./spans.ts";
import type { ConcealmentKind, Span } from "./types.ts";

const MARK = String.raw`(?:(?!\p{DI})\p{M})`;
const syllable = (script: string): string => String.raw`(?=\p{L})(?!\p{DI})[${script}]${MARK}{0,4}`;

const ARABIC = syllable(String.raw`\p{scx=Arabic}\p{sc=Syriac}`);
const MONGOLIAN = syllable(String.raw`\p{sc=Mongolian}`);
const UNSPACED = String.raw`(?![\p{M}\p{DI}])[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]${MARK}{0,4}`;
// The blocks from Devanagari to Sinhala, then Myanmar and Khmer.
const INDIC = syllable(String.raw`\u0900-\u0DFF\p{sc=Myanmar}\p{sc=Khmer}`);
const NEUTRALS = String.raw`[ \p{P}\p{N}\p{Sm}\p{Sc}]{0,12}`;
const ALONE = String.raw`(?!\p{DI})`;

type Rule = { pattern: RegExp; when?: (before: string, after: string) => boolean };

/** `before` and `after` join the note, since a marker inside a cluster would break its shape. */
function rule(before: string, invisible: string, after: string, when?: Rule["when"]): Rule {
  return { pattern: new RegExp(`(?<=(${before}))(?:${invisible})(${after})`, "uy"), when };
}

/** Regular expressions cannot ask for combining class 9, but normalization sorts by it: after 8, before 10. */
function isVirama(character: string | undefined = ""): boolean {
  const sorts = (pair: string): boolean => pair.normalize("NFD") !== pair;
  return (
    character.normalize("NFD") === character && sorts(`${character}\u3099`) && sorts(`\u05B0${character}`)
  );
}

const RULES: Partial<Record<ConcealmentKind, Rule[]>> = {
  "zero-width": [
    rule(ARABIC, "\u200C", `(?=${ARABIC})`),
    // Before a suffix on a Latin term or a number.
    rule(String.raw`[A-Za-z\p{Nd}]`, "\u200C", `(?=${ARABIC}|${INDIC})`),
    // A joiner shows a letter's joined form where no letter follows, as in the Hijri year sign.
    rule(ARABIC, "\u200D", String.raw`${ALONE}(?!\p{L})`),
    rule(INDIC, "\u200C|\u200D", ALONE, (before) => isVirama(before.at(-1))),
    rule(INDIC, "\u200C|\u200D", MARK, (_, after) => isVirama(after)),
    rule(UNSPACED, "\u200B", `(?=${UNSPACED})`),
    rule(MONGOLIAN, "\u180E", `(?=${MONGOLIAN})`),
  ],
  "variation-selector": [
    // Only the selectors that the standard and the ideographic database use, which cannot spell ASCII letters.
    rule(String.raw`\p{Unified_Ideograph}`, String.raw`[\uFE00-\uFE02\u{E0100}-\u{E011F}]`, ALONE),
    rule(String.raw`[^\P{Sm}\p{ASCII}]|(?=\p{L})[\p{sc=Myanmar}\p{sc=Phags_Pa}]`, "\uFE00", ALONE),
    rule(MONGOLIAN, String.raw`[\u180B-\u180D\u180F]`, ALONE),
  ],
  bidi: [
    rule(
      `(?<=${RIGHT_TO_LEFT_LETTER}${MARK}{0,4}(?:.{0,40}\\p{P})?${NEUTRALS})`,
      "[\u061C\u200E\u200F]",
      ALONE,
    ),
    rule("", "[\u061C\u200E\u200F]", `(?=${NEUTRALS}${RIGHT_TO_LEFT_LETTER})`),
  ],
};

/** Among the inkless runs, the single characters that a script needs just where they stand. */
export function findOrthography(text: string, inkless: Span[]): Span[] {
  const spans: Span[] = [];
  for (const { start, end, kind } of inkless) {
    if (end - start > 2) continue;
    for (const { pattern, when } of RULES[kind] ?? []) {
      pattern.lastIndex = start;
      const [matched, before = "", after = ""] = pattern.exec(text) ?? [];
      if (matched === undefined || when?.(before, after) === false) continue;
      extend(spans, { start: start - before.length, end: start + matched.length, kind, severity: "note" });
      break;
    }
  }
  return spans;
}
