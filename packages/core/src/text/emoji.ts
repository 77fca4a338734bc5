import type { ConcealmentKind, Span } from "./types.ts";

// UTS 51's grammar for a possible emoji. No registered sequence joins more than four.
const ELEMENT = String.raw`(?![#*0-9])\p{Emoji}(?:\p{Emoji_Modifier}|\uFE0E|\uFE0F)?`;
const POSSIBLE_EMOJI = new RegExp(
  String.raw`[#*0-9]\uFE0F\u20E3|\u{1F3F4}[\u{E0020}-\u{E007E}]{1,7}\u{E007F}|${ELEMENT}(?:\u200D${ELEMENT}){0,3}`,
  "gu",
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

/** Whole emoji that rightly hold a joiner, a selector or tags. Whatever follows one is not covered. */
export function findEmoji(text: string): Span[] {
  const spans: Span[] = [];
  if (!/\u200D|\uFE0E|\uFE0F|\uDB40\uDC7F/.test(text)) return spans;
  let misses = 0;
  POSSIBLE_EMOJI.lastIndex = 0;
  for (let match = POSSIBLE_EMOJI.exec(text); match; match = POSSIBLE_EMOJI.exec(text)) {
    let emoji = match[0];
    while (emoji.includes("\u200D") && !(misses < MAX_MISSES && isRegistered(emoji))) {
      emoji = emoji.slice(0, emoji.lastIndexOf("\u200D"));
      misses++;
    }
    const end = match.index + emoji.length;
    const kind = invisiblePart(emoji);
    if (kind) spans.push({ start: match.index, end, kind, severity: "note" });
    POSSIBLE_EMOJI.lastIndex = end;
  }
  return spans;
}
