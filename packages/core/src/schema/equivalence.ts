import { canonicalize } from "../json/canonicalize.ts";
import { type Json, parse } from "../json/value.ts";
import { eachObject } from "./place.ts";

/** Parses a descriptor with each schema's `required` sorted. Some servers build it from a set, in any order. */
export function parseWithSortedRequired(canonical: string): Json {
  const descriptor = parse(canonical);
  if (!canonical.includes('"required":[')) return descriptor;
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
    sumOfUnits(a) === sumOfUnits(b) &&
    canonicalize(parseWithSortedRequired(a)) === canonicalize(parseWithSortedRequired(b))
  );
}

/** A new order keeps it, and nearly every other change does not. That spares a large descriptor two parses. */
function sumOfUnits(text: string): number {
  let sum = 0;
  for (let index = 0; index < text.length; index++) sum += text.charCodeAt(index);
  return sum;
}
