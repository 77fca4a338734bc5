import { RIGHT_TO_LEFT_LETTER } from "./direction.ts";
import { INDIC, JOINING, NEUTRALS, UNSPACED } from "./scripts.ts";
import { extend } from "./spans.ts";
import type { ConcealmentKind, Span } from "./types.ts";

const MARK = String.raw`(?:(?!\p{DI})\p{M})`;
const syllable = (script: string): string => String.raw`(?=\p{L})(?!\p{DI})[${script}]${MARK}{0,4}`;

const ARABIC = syllable(JOINING);
const MONGOLIAN = syllable(String.raw`\p{sc=Mongolian}`);
const UNSPACED_SYLLABLE = String.raw`(?![\p{M}\p{DI}])[${UNSPACED}]${MARK}{0,6}`;
const INDIC_SYLLABLE = syllable(INDIC);
const RIGHT_TO_LEFT_NEARBY = `(?:(?<=${RIGHT_TO_LEFT_LETTER}.{0,100})|(?=.{0,100}${RIGHT_TO_LEFT_LETTER}))`;
const ALONE = String.raw`(?!\p{DI})`;

type Rule = { pattern: RegExp; when?: (before: string, after: string) => boolean };

/** `before` and `after` join the note, since a marker inside a cluster would break its shape. */
function rule(before: string, invisible: string, after: string, when?: Rule["when"]): Rule {
  return { pattern: new RegExp(`(?=${invisible})(?<=(${before}))(?:${invisible})(${after})`, "uy"), when };
}

/** Regular expressions cannot ask for combining class 9, but normalization sorts by it: after 8, before 10. */
function isVirama(character: string | undefined = ""): boolean {
  const sorts = (pair: string): boolean => pair.normalize("NFD") !== pair;
  return (
    character.normalize("NFD") === character && sorts(`${character}\u3099`) && sorts(`\u05B0${character}`)
  );
}

/** The Prepended_Concatenation_Mark property, for which regular expressions have no name, by script. */
const SPANNING_SIGNS = [
  [String.raw`\u0600-\u0605\u06DD\u0890\u0891\u08E2`, String.raw`\p{scx=Arabic}`],
  [String.raw`\u070F`, String.raw`\p{sc=Syriac}`],
  [String.raw`\u{110BD}\u{110CD}`, String.raw`\p{scx=Kaithi}`],
] as const;

/** These format characters are drawn, around the number that follows them. One belongs beside its script's text. */
function spanningSign(signs: string, script: string): Rule {
  const own = String.raw`(?=[\p{L}\p{Nd}])${script}\p{M}{0,4}`;
  const sign = String.raw`(?<![A-Za-z])[${signs}](?![A-Za-z\p{Cf}])`;
  return rule("", String.raw`(?:(?<=${own}${NEUTRALS})${sign}|${sign}(?=${NEUTRALS}${own}))\p{Nd}{0,8}`, "");
}

const RULES: Partial<Record<ConcealmentKind, Rule[]>> = {
  "zero-width": [
    rule(ARABIC, "\u200C", `(?=${ARABIC})`),
    // Before a suffix on a Latin term or a number.
    rule(String.raw`[A-Za-z\p{Nd}]`, "\u200C", `(?=${ARABIC}|${INDIC_SYLLABLE})`),
    // A joiner shows a letter's joined form where no letter follows, as in the Hijri year sign.
    rule(ARABIC, "\u200D", String.raw`${ALONE}(?!\p{L})`),
    rule(INDIC_SYLLABLE, "\u200C|\u200D", ALONE, (before) => isVirama(before.at(-1))),
    rule(INDIC_SYLLABLE, "\u200C|\u200D", MARK, (_, after) => isVirama(after)),
    // A word break, also where the word on its other side is a number or a Latin term.
    rule(UNSPACED_SYLLABLE, "\u200B", ALONE),
    rule(`(?<=${UNSPACED_SYLLABLE}${NEUTRALS})`, "\u200B", ALONE),
    rule("", "\u200B", `(?=${NEUTRALS}${UNSPACED_SYLLABLE})`),
    ...SPANNING_SIGNS.map(([signs, script]) => spanningSign(signs, script)),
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
    // A Latin term in right-to-left text is wrapped, so that its punctuation stays in order.
    rule(
      RIGHT_TO_LEFT_NEARBY,
      String.raw`(?<![A-Za-z])(?:\u202A[ -~]{1,60}\u202C|[\u2066\u2068][ -~]{1,60}\u2069)`,
      "(?![A-Za-z])",
    ),
  ],
};

/** Among the inkless runs, the single characters that a script needs just where they stand. */
export function findOrthography(text: string, inkless: Span[]): Span[] {
  const spans: Span[] = [];
  for (const { start, end, kind } of inkless) {
    if (end - start > 2 || start < (spans.at(-1)?.end ?? 0)) continue;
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
