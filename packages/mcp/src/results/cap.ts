import type { Fields } from "../wire/message.ts";
import { sizeOf } from "../wire/size.ts";
import { mapText } from "./shapes.ts";

/** Small, and a client cannot read the message without them. */
const FRAMING = new Set(["resultType", "isError", "code", "ttlMs", "cacheScope"]);
const FRAMING_CHARS = 32;

// biome-ignore lint/suspicious/noControlCharactersInRegex: half a terminal escape is one of them
const LOOSE_END = /\x1b[[(]?[ -?]*$|\p{Default_Ignorable_Code_Point}*[\uD800-\uDBFF\r]?$/u;

/** The start of a text, ending neither inside a character or an escape nor in a joiner that has lost its other side. */
function head(text: string, length: number): string {
  if (text.length <= length) return text;
  const start = Math.max(0, length - 64);
  const end = text.slice(start, length).replace(LOOSE_END, "");
  return text.slice(0, start) + end;
}

/**
 * Fits a message into `limit` characters. Only text is cut short. Anything else stays whole or goes whole,
 * since half an image or half of some structured content is no longer what its type says.
 * The member named `first` is served first, then the cursor, then the parts, then the rest.
 */
export function cap(
  fields: Fields,
  partsKey: string,
  limit: number,
  first?: string,
): { fields: Fields; cutChars: number } {
  let room = limit;
  let cutChars = 0;
  const take = (value: unknown): boolean => {
    const size = sizeOf(value) + 1;
    if (size > room) {
      cutChars += size;
      return false;
    }
    room -= size;
    return true;
  };

  function fit(part: unknown): unknown[] {
    const isOver = room > 0 && sizeOf(part, room) >= room;
    let textRoom = isOver ? room - sizeOf(mapText(part, () => "")) - 1 : 0;
    if (textRoom <= 0) return take(part) ? [part] : [];
    const shortened = mapText(part, (text) => {
      const kept = head(text, textRoom);
      textRoom -= kept.length;
      cutChars += text.length - kept.length;
      return kept;
    });
    room = 0;
    return [shortened];
  }

  const rank = (key: string): number => [partsKey, "nextCursor", first].indexOf(key);
  const kept = Object.entries(fields)
    .sort(([a], [b]) => rank(b) - rank(a))
    .flatMap(([key, value]): [string, unknown][] => {
      if (key === partsKey) return [[key, Array.isArray(value) ? value.flatMap(fit) : (fit(value)[0] ?? "")]];
      if (FRAMING.has(key) && sizeOf(value) <= FRAMING_CHARS) return [[key, value]];
      return take({ [key]: value }) ? [[key, value]] : [];
    });
  return { fields: Object.fromEntries(kept), cutChars };
}
