import { maskOrigin } from "./mask.ts";
import { parseUrl } from "./parse-url.ts";

const URL_SCHEME = /^(?:https?|wss?):/i;

/** `identity` keeps an origin's secrets and is only ever hashed. `shown` has none. */
export function readOrigin(origin: string): { identity: string; shown: string; hasSecrets: boolean } {
  const text = origin.trim();
  // The parser settles case, default ports, dot segments and international host names.
  const url = URL_SCHEME.test(text) && parseUrl(text);
  if (!url) {
    const shown = maskOrigin(text);
    return { identity: text, shown, hasSecrets: shown !== text };
  }

  url.searchParams.sort();
  const path = url.pathname.replace(/%[0-9a-f]{2}/gi, normalizeEscape).replace(/\/$/, "");
  const base = `${url.origin}${path}`;
  const query = [...url.searchParams];
  const shown = maskOrigin(base + url.search);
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
