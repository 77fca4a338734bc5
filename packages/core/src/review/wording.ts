import { clean } from "../text/clean.ts";
import type { Severity, TextRole } from "../text/types.ts";
import type { Located } from "./strings.ts";
import type { Finding } from "./types.ts";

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
export const CUES = new RegExp([...SECRET_PATHS, ...CREDENTIALS, ...SECRECY].join("|"), "gi");

// Every cue holds one of these, and they are much cheaper to look for.
const CUE_STEMS =
  /[./_](?:ssh|aws|gnu|kub|net|npm|env|jso|etc|rsa|e[cd])|ke[yne]|ssw|phr|denti|[tr] (?:tel|men|inf|rev|dis|not)|instruc/gi;

const MAX_MATCHES = 20;
const MAX_MATCH_CHARS = 200;

/** The different stretches of the texts that a global pattern matches. */
function matchesOf(texts: string[], pattern: RegExp): string[] {
  const matches = new Set(texts.flatMap((text) => text.match(pattern) ?? []));
  return [...matches].slice(0, MAX_MATCHES).map((match) => match.slice(0, MAX_MATCH_CHARS));
}

/** A string of the descriptor that holds none of these holds no cue. */
export function cueStemsIn(canonical: string): string[] {
  const stems = canonical.match(CUE_STEMS);
  return stems ? [...new Set(stems)] : [];
}

/** The built-in cues, as notes, and the host's own patterns, as warnings. */
export function findWording(
  received: string,
  role: TextRole,
  locate: () => Located,
  patterns: RegExp[] = [],
): Finding[] {
  // A word that an invisible character breaks up is whole again in the cleaned form.
  const cleaned = clean(received, "strip", role);
  const texts = cleaned === received ? [received] : [received, cleaned];
  const find = (pattern: RegExp, kind: "cue" | "pattern", severity: Severity): Finding[] =>
    matchesOf(texts, pattern).map((match) => ({ ...locate(), kind, severity, match }));
  return find(CUES, "cue", "note").concat(...patterns.map((pattern) => find(pattern, "pattern", "warning")));
}
