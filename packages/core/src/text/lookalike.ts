import { RIGHT_TO_LEFT_WORD } from "./direction.ts";
import { readsAsEnglish } from "./english.ts";
import { asRead } from "./imitation.ts";
import { isHonestlyMixed, type Line, type Word } from "./mixed-words.ts";
import { hasImitator, shapeOf } from "./shape.ts";
import { extend } from "./spans.ts";
import type { Span, TextRole } from "./types.ts";

// The patterns here read the letters of a shape, which shape.ts explains.
const FOREIGN_WORD = /f[._]{0,8}f/;
const IMITATOR = /[aiscwr]/;
const RAISED_WORD = /(?<![.r_])(?:r_?){3,}/;
const MARKED = new RegExp(`[aiscw]_?|${RAISED_WORD.source}`, "g");

const CJK_LETTER = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u;

const count = (shape: string, parts: RegExp): number => shape.match(parts)?.length ?? 0;

function readLine(ink: string, shape: string): Line {
  let isEnglish: boolean | undefined;
  return {
    hasForeignWord: FOREIGN_WORD.test(shape),
    hasRightToLeftWord: RIGHT_TO_LEFT_WORD.test(ink),
    // An acronym alone does not make a line Latin: "ID" before a Russian noun is Russian.
    isLatin: count(shape, /L/g) >= count(shape, /i/g) || /[a-z]/.test(ink),
    isPhrase: count(shape, /[^ ]+/g) <= 3,
    isEnglish: () => (isEnglish ??= readsAsEnglish(asRead(ink))),
  };
}

/** Characters that pass for ASCII where a reader would take them for it. */
export function findLookalikes(text: string, role: TextRole): Span[] {
  const spans: Span[] = [];
  if (!hasImitator(text)) return spans;
  const textShape = shapeOf(text);
  const severity = role === "prose" ? "warning" : "danger";
  const amongCjk = CJK_LETTER.test(text);
  const hasForeignWord = FOREIGN_WORD.test(textShape);

  /** Whether a reader would take a word that has imitators for an ASCII one. */
  const passes = ({ ink, shape }: Word, line: Line): boolean => {
    if (RAISED_WORD.test(shape) || shape.includes("L")) return true;
    const imitators = count(shape, /[aiscw]/g);
    if (imitators > 1 && (amongCjk ? /[ac]/ : /[acw]/).test(shape)) return true;
    if (line.hasForeignWord || !shape.includes("i") || shape.includes("f")) return false;
    if (role === "name") return true;
    // A whole word of them must spell a Latin one. Of single letters, only "a" and "I" do.
    const spelled = asRead(ink.replace(/\p{ASCII}|\p{M}/gu, ""));
    if (imitators === 1)
      return line.isLatin && !hasForeignWord && /^[aI]$/.test(spelled) && !/\p{sc=Greek}/u.test(ink);
    return !/\d/.test(spelled) && (line.isLatin || (role === "identifier" && imitators > 2));
  };

  for (const { 0: lineShape, index: lineStart } of textShape.matchAll(/[^\n]+/g)) {
    if (!IMITATOR.test(lineShape)) continue;
    const line = readLine(text.slice(lineStart, lineStart + lineShape.length), lineShape);
    for (const { 0: shape, index: offset } of lineShape.matchAll(/[^ ]+/g)) {
      if (!IMITATOR.test(shape)) continue;
      const wordStart = lineStart + offset;
      const word = { ink: text.slice(wordStart, wordStart + shape.length), shape };
      // A name is in no language, so nothing explains an imitator in it.
      if (!passes(word, line) || (role !== "name" && isHonestlyMixed(word, line))) continue;
      for (const { 0: part, index } of shape.matchAll(MARKED)) {
        const start = wordStart + index;
        extend(spans, { start, end: start + part.length, kind: "lookalike", severity });
      }
    }
  }
  return spans;
}
