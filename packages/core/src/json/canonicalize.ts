import { NotdefError } from "../error.ts";
import { quoted } from "../text/escape.ts";
import { pointerTo } from "./pointer.ts";

export type CanonicalLimits = { depth: number; chars: number };

/** Why a value has no canonical form, and where. It travels as the `cause` of the error. */
export type Refusal = { problem: "depth" | "size" | "value"; path: string; charsSeen: number };

/**
 * RFC 8785, but that a lone surrogate is written as its escape, so different strings never share bytes.
 * As in `JSON.stringify`, a member that is `undefined` is absent. Anything else that is not JSON is an error.
 */
export function canonicalize(json: unknown): string {
  return writeCanonical(json, { depth: 1000, chars: 2 ** 28 });
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what JSON escapes
const NEEDS_ESCAPE = /["\\\0-\x1f\uD800-\uDFFF]/;

/** Reads each member once, so a getter cannot show one value to a check and another to the hash. */
export function writeCanonical(json: unknown, limits: CanonicalLimits): string {
  let text = "";
  const ancestors: object[] = [];
  const keys: (string | number)[] = [];

  const refusal = (problem: Refusal["problem"], why: string, moreChars = 0): NotdefError => {
    const path = keys.slice(0, ancestors.length).reduce<string>(pointerTo, "");
    const cause: Refusal = { problem, path, charsSeen: text.length + moreChars };
    const message = `The value at ${quoted(path)} ${why}.`;
    return new NotdefError(problem === "value" ? "invalid-json" : "too-large", message, { cause });
  };

  const checkSize = (moreChars: number): void => {
    if (text.length + moreChars <= limits.chars) return;
    throw refusal("size", `takes the whole past the limit of ${limits.chars} characters`, moreChars);
  };

  const writeString = (value: string): void => {
    checkSize(value.length);
    text += NEEDS_ESCAPE.test(value) ? JSON.stringify(value) : `"${value}"`;
  };

  const writeArray = (array: unknown[], depth: number): void => {
    text += "[";
    for (let index = 0; index < array.length; index++) {
      if (index > 0) text += ",";
      keys[depth] = index;
      write(array[index]);
    }
    text += "]";
  };

  const writeObject = (object: Record<string, unknown>, depth: number): void => {
    let separator = "{";
    for (const key of sortedKeys(object)) {
      const value = object[key];
      if (value === undefined) continue;
      keys[depth] = key;
      text += separator;
      writeString(key);
      text += ":";
      write(value);
      separator = ",";
    }
    text += separator === "{" ? "{}" : "}";
  };

  const write = (value: unknown): void => {
    if (typeof value === "string") {
      writeString(value);
      return;
    }
    checkSize(0);
    if (value === null || typeof value === "boolean" || Number.isFinite(value)) {
      text += value;
      return;
    }
    if (!isContainer(value)) throw refusal("value", "is not JSON; pass only what JSON.parse can return");
    if (ancestors.includes(value)) throw refusal("value", "contains itself, which JSON cannot");
    if (ancestors.length >= limits.depth)
      throw refusal("depth", `is nested more than ${limits.depth} levels deep`);
    const depth = ancestors.push(value) - 1;
    if (Array.isArray(value)) writeArray(value, depth);
    else writeObject(value, depth);
    ancestors.pop();
  };

  write(json);
  checkSize(0);
  return text;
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
export function sortedKeys(object: object): string[] {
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
