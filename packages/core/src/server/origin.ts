import { HIDDEN, hideInPaths } from "./secret-path.ts";

const URL_SCHEME = /^(?:https?|wss?):/i;
const SECRET_NAME = String.raw`[\w.-]{0,40}(?:token|key|secret|passw|pwd|credential|auth)[\w.-]{0,40}`;
const VALUE = String.raw`"[^"]*"|'[^']*'|(?:(?:Bearer|Basic|Token) +)?[^\s"']+`;
// A flag and the word after it, or a name and what is assigned to it. A host or a path is not a name.
const SECRET_ARGUMENT = new RegExp(
  String.raw`(?<![\w./@-])(-${SECRET_NAME}\s+|${SECRET_NAME}["']?[=:]\s*)(?:${VALUE})`,
  "gi",
);

/** `identity` keeps an origin's secrets and is only ever hashed. `shown` has none. */
export function readOrigin(origin: string): { identity: string; shown: string; hasSecrets: boolean } {
  const text = origin.trim();
  if (!URL_SCHEME.test(text) || !URL.canParse(text)) {
    const shown = hideInPaths(hideInCommand(text));
    return { identity: text, shown, hasSecrets: shown !== text };
  }

  // The parser settles case, default ports, dot segments and international host names.
  const url = new URL(text);
  url.searchParams.sort();
  const path = url.pathname.replace(/%[0-9a-f]{2}/gi, normalizeEscape).replace(/\/$/, "");
  const base = `${url.origin}${path}`;
  const query = [...url.searchParams];
  // A key with no value may itself be the secret.
  const shownQuery = query
    .map(([key, value]) => (value ? `${encodeURIComponent(key)}=${HIDDEN}` : HIDDEN))
    .join("&");
  const shown = hideInPaths(shownQuery ? `${base}?${shownQuery}` : base);
  return {
    identity: JSON.stringify([base, url.username, url.password, query]),
    shown,
    hasSecrets: shown !== base || url.username !== "" || url.password !== "",
  };
}

/** RFC 3986 §6.2.2. */
function normalizeEscape(escaped: string): string {
  const character = String.fromCharCode(Number.parseInt(escaped.slice(1), 16));
  return /[\w.~-]/.test(character) ? character : escaped.toUpperCase();
}

/** A command line has no grammar for secrets, so this hides the usual spellings: in URLs, flags and headers. */
function hideInCommand(command: string): string {
  return command
    .replace(/(:\/\/)(?:[^\s/]+|[^\s/:]+:(?!\d+\/)\S*)@/g, "$1")
    .replace(
      /(:\/\/[^\s?"']*\?)([^\s"']+)/g,
      (_, base: string, query: string) => base + query.replace(/(^|&)([^&=]*=)?[^&]*/g, `$1$2${HIDDEN}`),
    )
    .replace(SECRET_ARGUMENT, `$1${HIDDEN}`);
}
