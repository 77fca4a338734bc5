import { canonicalize } from "../json/canonicalize.ts";
import { type Json, parse } from "../json/value.ts";
import { eachObject } from "./place.ts";

/** Parses a descriptor with each schema's `required` sorted. Some servers build it from a set, in any order. */
export function parseWithSortedRequired(canonical: string): Json {
  const descriptor = parse(canonical);
  eachObject(descriptor, "descriptor", ({ required }, place) => {
    if (place === "schema" && Array.isArray(required) && required.every((name) => typeof name === "string")) {
      required.sort();
    }
  });
  return descriptor;
}

export function areEquivalent(a: string, b: string): boolean {
  if (a === b) return true;
  return (
    a.length === b.length &&
    canonicalize(parseWithSortedRequired(a)) === canonicalize(parseWithSortedRequired(b))
  );
}
