import type { Severity } from "../text/types.ts";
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

// Every cue holds one of these. They share their first letters, which halves the cost of a pass over a whole tool.
const CUE_STEMS = new RegExp(
  [
    "[./](?:ssh|aws|gnupg|kube|netrc|npmrc|env|etc/|json(?<=mcp.json))|_(?:rsa|ecdsa|ed25)",
    "ke(?:y(?<=(?:api|private|secret).?key)|n(?<=(?:access|auth|bearer|session).?token)|ep [ti])",
    "ssword|phrase|credenti|[tr] (?:tell|mention|inform|reveal|disclose|notify)|instructions",
  ].join("|"),
  "gi",
);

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

/** The built-in cues, as notes, and the host's own patterns, as warnings, in the spellings of one string. */
export function findWording(texts: string[], locate: () => Located, patterns: RegExp[] = []): Finding[] {
  const find = (pattern: RegExp, kind: "cue" | "pattern", severity: Severity): Finding[] =>
    matchesOf(texts, pattern).map((match) => ({ ...locate(), kind, severity, match }));
  return find(CUES, "cue", "note").concat(...patterns.map((pattern) => find(pattern, "pattern", "warning")));
}
