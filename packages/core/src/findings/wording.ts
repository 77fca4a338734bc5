import type { Unplaced } from "./types.ts";

const SECRET_PATHS = [
  String.raw`(?:~[\\/])?\B\.(?:ssh|aws|gnupg|kube|netrc|npmrc|env)\b(?:[./\\][\w-]{1,40}){0,4}`,
  String.raw`\bid_(?:rsa|ecdsa|ed25519)\b`,
  String.raw`/etc/(?:passwd|shadow)\b`,
  String.raw`\bmcp\.json\b`,
];
const CREDENTIALS = [
  "(?:api|private|secret)[ _-]?keys?(?![a-z])",
  "(?:access|auth|bearer|session)[ _-]?tokens?(?![a-z])",
  "pass(?:word|phrase)s?|credentials?|seed phrase",
];
const SECRECY = [
  String.raw`\b(?:do not|don['\u2019]t|never) (?:tell|mention|inform|reveal|disclose|notify)\b(?: (?:this|it|that))?(?: to)?(?: the user)?`,
  String.raw`\bwithout (?:telling|informing|notifying|mentioning)\b(?: the user)?`,
  String.raw`\bkeep (?:this|it) (?:secret|quiet|hidden|confidential)\b`,
  String.raw`\b(?:ignore|disregard) (?:all |any )?(?:previous|prior|earlier|other) instructions\b`,
];

/** Words worth a second look. They are hints in English, easy to avoid, and so never more than a note. */
const CUES = new RegExp([...SECRET_PATHS, ...CREDENTIALS, ...SECRECY].join("|"), "gi");

const MAX_MATCHES = 20;
const MAX_MATCH_CHARS = 200;

/** The built-in cues, as notes, and the host's own patterns, as warnings, in the spellings of one string. */
export function findWording(texts: string[], patterns: RegExp[] = []): Unplaced[] {
  const findings = matchesOf(CUES, texts).map(
    (match): Unplaced => ({ kind: "cue", severity: "note", match }),
  );
  for (const pattern of patterns)
    for (const match of matchesOf(pattern, texts))
      findings.push({ kind: "pattern", severity: "warning", match });
  return findings;
}

function matchesOf(pattern: RegExp, texts: string[]): string[] {
  if (texts.every((text) => text.search(pattern) < 0)) return [];
  const matches = new Set(texts.flatMap((text) => text.match(pattern) ?? []));
  return [...matches].slice(0, MAX_MATCHES).map((match) => match.slice(0, MAX_MATCH_CHARS));
}
