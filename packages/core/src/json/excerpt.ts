import { isContainer } from "./canonicalize.ts";
import type { Json } from "./value.ts";

const MAX_VALUES = 500;
const MAX_DEPTH = 12;
const STRING_END_CHARS = 1000;
const LEFT_OUT = "\u2026";

const shorten = (text: string): string =>
  text.length <= 2 * STRING_END_CHARS
    ? text
    : text.slice(0, STRING_END_CHARS).replace(/[\uD800-\uDBFF]$/, "") +
      LEFT_OUT +
      text.slice(-STRING_END_CHARS).replace(/^[\uDC00-\uDFFF]/, "");

/** A small JSON stand-in for a value that is too large or is not JSON, so that a blocked item can still be shown. */
export function excerptOf(whole: unknown): Json {
  let budget = MAX_VALUES;
  const excerpt = (value: unknown, depth: number): Json => {
    budget--;
    if (typeof value === "string") return shorten(value);
    if (value === null || typeof value === "boolean" || Number.isFinite(value)) return value as Json;
    if (!isContainer(value) || depth >= MAX_DEPTH || budget <= 0) return LEFT_OUT;
    const room = Math.min(budget, 50);
    if (Array.isArray(value)) {
      const members = Array.from(value.slice(0, room), (element) => excerpt(element, depth + 1));
      return value.length > room ? [...members, LEFT_OUT] : members;
    }
    const keys = Object.keys(value);
    const members = keys.slice(0, room).map((key) => [shorten(key), excerpt(value[key], depth + 1)]);
    return Object.fromEntries(keys.length > room ? [...members, [LEFT_OUT, LEFT_OUT]] : members);
  };
  return excerpt(whole, 0);
}
