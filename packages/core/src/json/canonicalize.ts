import { NotdefError } from "../error.ts";
import { quoted } from "../text/escape.ts";
import { pointerTo } from "./pointer.ts";
import { isRecord, type Json, type JsonObject } from "./value.ts";

export type CanonicalLimits = {
  depth: number;
  chars: number;
  /** Takes a `bigint` and writes its exact digits, as the arguments of a call need. `parseExact` reads them back. */
  bigints?: boolean;
};

/** Why a value has no canonical form, and where. It travels as the `cause` of the error. */
export type Refusal = { problem: "depth" | "size" | "value"; path: string; charsSeen: number };

/**
 * RFC 8785, but that a lone surrogate is written as its escape, so different strings never share bytes.
 * As in `JSON.stringify`, a member that is `undefined` is absent. Anything else that is not JSON is an error.
 */
export function canonicalize(json: unknown): string {
  return writeCanonical(json, { depth: 1000, chars: 2 ** 26 });
}

export function writeCanonical(json: unknown, limits: CanonicalLimits): string {
  return capture(json, limits).canonical;
}

// Short JSON can be heavy. An empty object takes far more of the heap than its two characters,
// and a long key is repeated in the pointer to each value under it.
const CHARS_PER_CONTAINER = 32;
const PATH_CHARS_PER_CHAR = 8;

/**
 * A value's canonical text, a private copy that equals that text parsed, and what it weighs, in characters.
 * Each member is read once, so a getter cannot show one value to a check and another to the hash.
 */
export function capture(
  json: unknown,
  limits: CanonicalLimits,
): { canonical: string; value: Json; weight: number } {
  const ancestors: object[] = [];
  const keys: (string | number)[] = [];
  // A lower bound, kept so that a value that shares its parts cannot grow without end.
  let chars = 0;
  let containers = 0;
  let pathChars = 0;
  let hasIndexKey = false;
  let hasBigint = false;

  const refusal = (problem: Refusal["problem"], why: string): NotdefError => {
    const path = keys.slice(0, ancestors.length).reduce<string>(pointerTo, "");
    const cause: Refusal = { problem, path, charsSeen: chars };
    return new NotdefError(
      problem === "value" ? "invalid-json" : "too-large",
      `The value at ${quoted(path)} ${why}.`,
      { cause },
    );
  };
  const tooLarge = (): NotdefError => refusal("size", `goes past the limit of ${limits.chars} characters`);

  const copyArray = (array: unknown[], depth: number, path: number): Json[] => {
    const copied: Json[] = [];
    for (let index = 0; index < array.length; index++) {
      keys[depth] = index;
      copied.push(copy(array[index], path + 2));
    }
    return copied;
  };

  const copyObject = (object: Record<string, unknown>, depth: number, path: number): JsonObject => {
    let copied: JsonObject = {};
    for (const key of sortedKeys(object)) {
      const member = object[key];
      if (member === undefined) continue;
      keys[depth] = key;
      chars += key.length + 3;
      hasIndexKey ||= key.charCodeAt(0) <= 0x39 && key >= "0";
      const value = copy(member, path + key.length + 1);
      // Assigning to __proto__ would set the prototype. A computed key in a literal defines a member.
      if (key === "__proto__") copied = { ...copied, [key]: value };
      else copied[key] = value;
    }
    return copied;
  };

  /** `path` is the length of the value's pointer. */
  const copy = (value: unknown, path: number): Json => {
    pathChars += path;
    chars += typeof value === "string" ? value.length + 2 : 1;
    if (chars > limits.chars || pathChars > PATH_CHARS_PER_CHAR * limits.chars) throw tooLarge();
    if (typeof value === "string" || typeof value === "boolean" || value === null) return value;
    // Adding zero turns -0 into 0, as JSON does.
    if (typeof value === "number" && Number.isFinite(value)) return value + 0;
    if (typeof value === "bigint" && limits.bigints) {
      hasBigint = true;
      chars += String(value).length - 1;
      return value as unknown as Json;
    }
    if (!isContainer(value)) throw refusal("value", "is not JSON; pass only what JSON.parse can return");
    if (ancestors.includes(value)) throw refusal("value", "contains itself, which JSON cannot");
    if (ancestors.length >= limits.depth)
      throw refusal("depth", `is nested more than ${limits.depth} levels deep`);
    containers++;
    const depth = ancestors.push(value) - 1;
    const copied = Array.isArray(value) ? copyArray(value, depth, path) : copyObject(value, depth, path);
    ancestors.pop();
    return copied;
  };

  const value = copy(json, 0);
  // RFC 8785 takes its numbers and escapes from JSON.stringify. That keeps the copy's order of keys,
  // but for keys that look like array indices, which an object always lists first.
  const canonical = hasIndexKey || hasBigint ? writeSorted(value) : JSON.stringify(value);
  chars = canonical.length;
  if (chars > limits.chars) throw tooLarge();
  return {
    canonical,
    value,
    weight: Math.max(chars, containers * CHARS_PER_CONTAINER, pathChars / PATH_CHARS_PER_CHAR),
  };
}

function writeSorted(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(writeSorted)}]`;
  if (!isRecord(value)) return typeof value === "bigint" ? String(value) : JSON.stringify(value);
  return `{${sortedKeys(value).map((key) => `${JSON.stringify(key)}:${writeSorted(value[key] as Json)}`)}}`;
}

/** An array or a plain object, from this realm or another. A Date or a Map is neither. */
export function isContainer(value: unknown): value is unknown[] | Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return (
    prototype === Object.prototype || Array.isArray(value) || !prototype || !Object.getPrototypeOf(prototype)
  );
}

/** By UTF-16 code units (RFC 8785 §3.2.3). For the few keys of a schema, insertion beats `sort`. */
function sortedKeys(object: object): string[] {
  const keys = Object.keys(object);
  if (keys.length > 16) return keys.sort();
  for (let next = 1; next < keys.length; next++) {
    const key = keys[next] as string;
    let slot = next;
    for (; slot > 0 && (keys[slot - 1] as string) > key; slot--) keys[slot] = keys[slot - 1] as string;
    keys[slot] = key;
  }
  return keys;
}
