// Sources of regular expressions, for the scripts whose writing needs an invisible character.

const anyOf = (names: string): string => names.replace(/(\w+)\s*/g, String.raw`\p{sc=$1}`);

/** Their letters join, unless a non-joiner stands between them. */
export const JOINING = String.raw`\p{scx=Arabic}${anyOf("Syriac Nko Mandaic Adlam Hanifi_Rohingya")}`;

/**
 * They have no spaces between words, so a zero-width space says where a line may break: line break classes SA,
 * AK and AS of UAX 14, and two more. Han and kana need none, since a line may break between any two of them.
 */
export const UNSPACED = anyOf(
  `Thai Lao Khmer Myanmar Tai_Le New_Tai_Lue Tai_Tham Tai_Viet Ahom
   Balinese Batak Brahmi Cham Grantha Javanese Kawi Makasar Buginese Tibetan`,
);

/** A joiner or non-joiner chooses the form of their conjuncts. The range is from Devanagari to Sinhala. */
export const INDIC = String.raw`\u0900-\u0DFF${anyOf("Myanmar Khmer Balinese Javanese Newa Chakma Tai_Tham")}`;

/** What may stand between a script's letters without ending its text. */
export const NEUTRALS = String.raw`[ \u00A0\p{P}\p{N}\p{Sm}\p{Sc}]{0,12}`;
