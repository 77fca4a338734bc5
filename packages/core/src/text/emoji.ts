import type { ConcealmentKind, Span } from "./types.ts";

// UTS 51's grammar for a possible emoji. No registered sequence joins more than four.
const ELEMENT = String.raw`(?![#*0-9])\p{Emoji}(?:\p{Emoji_Modifier}|\uFE0E|\uFE0F)?`;
const POSSIBLE_EMOJI = new RegExp(
  String.raw`[#*0-9]\uFE0F\u20E3|\u{1F3F4}[\u{E0020}-\u{E007E}]{1,7}\u{E007F}|${ELEMENT}(?:\u200D${ELEMENT}){0,3}`,
  "uy",
);
const TEXT_STYLE_BY_DEFAULT = /(?!\p{Emoji_Presentation})\p{Emoji}(?!\p{Emoji_Modifier}|\uFE0F)/gu;
const TAG_END = "\u{E007F}";

// A miss is slow, and is a danger already. After this many, no joiner in the text is excused.
const MAX_MISSES = 16;

let registered: RegExp | undefined;

/** Keyboards often leave out the emoji-style selector, so it is put back before the test. */
function isRegistered(sequence: string): boolean {
  // Built on first use: the property expands to thousands of strings.
  // biome-ignore lint/complexity/useRegexLiterals: a literal with this flag stops older bundlers
  registered ??= new RegExp("^\\p{RGI_Emoji}$", "v");
  return registered.test(sequence.replace(TEXT_STYLE_BY_DEFAULT, "$&\uFE0F"));
}

function invisiblePart(emoji: string): ConcealmentKind | undefined {
  if (emoji.endsWith(TAG_END)) return isRegistered(emoji) ? "tag" : undefined;
  if (emoji.includes("\u200D")) return "zero-width";
  return /\uFE0E|\uFE0F/.test(emoji) ? "variation-selector" : undefined;
}

/** The possible emoji that starts at or after `from`, and has its first invisible part at `invisible`. */
function emojiAround(text: string, from: number, invisible: number): RegExpExecArray | undefined {
  // An element with a skin tone takes four code units.
  for (let start = Math.max(from, invisible - 4); start < invisible; start++) {
    POSSIBLE_EMOJI.lastIndex = start;
    const match = POSSIBLE_EMOJI.exec(text);
    if (match && POSSIBLE_EMOJI.lastIndex > invisible) return match;
  }
  return undefined;
}

/** Whole emoji that rightly hold a joiner, a selector or tags. Whatever follows one is not covered. */
export function findEmoji(text: string, inkless: Span[]): Span[] {
  const spans: Span[] = [];
  let misses = 0;
  for (const { start } of inkless) {
    const match = emojiAround(text, spans.at(-1)?.end ?? 0, start);
    if (!match) continue;
    let emoji = match[0];
    while (emoji.includes("\u200D") && !(misses < MAX_MISSES && isRegistered(emoji))) {
      emoji = emoji.slice(0, emoji.lastIndexOf("\u200D"));
      misses++;
    }
    const kind = invisiblePart(emoji);
    if (kind) spans.push({ start: match.index, end: match.index + emoji.length, kind, severity: "note" });
  }
  return spans;
}
