import type { Json } from "../json/value.ts";
import { clean } from "../text/clean.ts";
import { eachString } from "./strings.ts";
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
const CUES = new RegExp([...SECRET_PATHS, ...CREDENTIALS, ...SECRECY].join("|"), "gi");

// A cheaper test that every cue passes.
const MAY_HOLD_CUE =
  /\.(?:ssh|aws|gnu|kub|net|npm|env|jso)|id_|\/etc|key|token|passw|passp|creden|seed |not [tmirdn]|t (?:tell|ment|info|reve|disc|noti)|never |keep |instructions/i;

const MAX_MATCHES = 20;
const MAX_MATCH_CHARS = 200;

/** The different stretches of a text that a global pattern matches. */
function matchesOf(text: string, pattern: RegExp): string[] {
  const matches = new Set<string>();
  pattern.lastIndex = 0;
  if (!pattern.test(text)) return [];
  pattern.lastIndex = 0;
  for (const [match] of text.matchAll(pattern)) {
    if (matches.add(match.slice(0, MAX_MATCH_CHARS)).size === MAX_MATCHES) break;
  }
  return [...matches];
}

export function mayHoldCue(canonical: string): boolean {
  return MAY_HOLD_CUE.test(canonical);
}

/** The built-in cues, as notes, and the host's own patterns, as warnings. */
export function findWording(descriptor: Json, patterns: RegExp[] = []): Finding[] {
  const findings: Finding[] = [];
  eachString(descriptor, "descriptor", (received, role, locate) => {
    // A word that an invisible character breaks up is whole again in the cleaned form.
    const cleaned = clean(received, "strip", role);
    const text = cleaned === received ? received : `${received}\n${cleaned}`;
    for (const match of matchesOf(text, CUES))
      findings.push({ ...locate(), kind: "cue", severity: "note", match });
    for (const pattern of patterns) {
      for (const match of matchesOf(text, pattern))
        findings.push({ ...locate(), kind: "pattern", severity: "warning", match });
    }
  });
  return findings;
}
