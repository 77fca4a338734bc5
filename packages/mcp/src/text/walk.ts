import { isRecord } from "@notdef/core/internal";
import type { Fields } from "../wire/message.ts";

/** Where a string stands. It is valid only during the visit. */
export type Place = { keys: string[]; inKey: boolean };

export const KEYS_COLLIDE = Symbol("keys collide");

/** Visits every key and string. */
export function eachString(value: unknown, visit: (text: string) => void): void {
  if (typeof value === "string") visit(value);
  else if (Array.isArray(value)) for (const member of value) eachString(member, visit);
  else if (isRecord(value)) {
    for (const key in value) {
      visit(key);
      eachString(value[key], visit);
    }
  }
}

type Rewrites = { object(fields: Fields): Fields; text(text: string, place: Place): string };

/** Rewrites every object, then its keys and strings. What does not change is shared, not copied. */
export function rewrite(root: Fields, rewrites: Rewrites): Fields | typeof KEYS_COLLIDE {
  const place: Place = { keys: [], inKey: false };
  let collides = false;

  function under(key: string, value: unknown, inKey = false): unknown {
    place.keys.push(key);
    place.inKey = inKey;
    const rewritten = typeof value === "string" ? rewrites.text(value, place) : container(value);
    place.keys.pop();
    return rewritten;
  }

  function container(value: unknown): unknown {
    if (Array.isArray(value)) {
      const members = value.map((member, index) => under(String(index), member));
      return members.every((member, index) => member === value[index]) ? value : members;
    }
    if (!isRecord(value)) return value;
    const fields = rewrites.object(value);
    let isChanged = false;
    const entries = Object.keys(fields).map((key) => {
      const entry = [under(key, key, true), under(key, fields[key])];
      isChanged ||= entry[0] !== key || entry[1] !== fields[key];
      return entry;
    });
    if (!isChanged) return fields;
    const rebuilt = Object.fromEntries(entries);
    collides ||= Object.keys(rebuilt).length < entries.length;
    return rebuilt;
  }

  const rewritten = container(root) as Fields;
  return collides ? KEYS_COLLIDE : rewritten;
}
