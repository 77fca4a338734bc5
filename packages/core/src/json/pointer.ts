import { type Json, member } from "./value.ts";

/** RFC 6901. */
export function pointerTo(parent: string, key: string | number): string {
  const needsEscape = typeof key === "string" && (key.includes("/") || key.includes("~"));
  return `${parent}/${needsEscape ? key.replaceAll("~", "~0").replaceAll("/", "~1") : key}`;
}

export function pointerKeys(pointer: string): string[] {
  return pointer
    .split("/")
    .slice(1)
    .map((token) => token.replaceAll("~1", "/").replaceAll("~0", "~"));
}

export function valueAt(json: unknown, pointer: string): Json | undefined {
  return pointerKeys(pointer).reduce<Json | undefined>(member, json as Json);
}

export function isWithin(pointer: string, ancestor: string): boolean {
  return (
    pointer.startsWith(ancestor) && (pointer.length === ancestor.length || pointer[ancestor.length] === "/")
  );
}
