import { eachString } from "../findings/strings.ts";
import { canonicalize } from "../json/canonicalize.ts";
import { type Json, parse } from "../json/value.ts";
import { parseWithSortedRequired } from "../schema/equivalence.ts";
import { roleOf } from "../schema/place.ts";
import { clean, isConcealed } from "../text/clean.ts";
import { revealAs } from "../text/reveal.ts";
import type { TextRole } from "../text/types.ts";
import { differences } from "./members.ts";

/** One field on both sides. A side that lacks it is absent. */
export type FieldPair = { path: string; inKey?: true; before?: string; after?: string; role: TextRole };

/** Strings are compared as text. If either side is anything else both are JSON, so that 1 and "1" differ. */
export function asTexts(
  before: Json | undefined,
  after: Json | undefined,
): Pick<FieldPair, "before" | "after"> {
  const areStrings = [before, after].every((side) => side === undefined || typeof side === "string");
  const text = (side: Json): string => (areStrings ? (side as string) : readableJson(side));
  return {
    ...(before !== undefined && { before: text(before) }),
    ...(after !== undefined && { after: text(after) }),
  };
}

/** Canonical JSON with room to wrap. */
function readableJson(value: Json): string {
  if (typeof value !== "object" || value === null) return canonicalize(value);
  if (Array.isArray(value)) return `[${value.map(readableJson).join(", ")}]`;
  const members = Object.keys(value)
    .sort()
    .map((key) => `${canonicalize(key)}: ${readableJson(value[key] as Json)}`);
  return members.length > 0 ? `{ ${members.join(", ")} }` : "{}";
}

/** Each field that seems to say something other than it does. */
export function apparentPairs(canonical: string): FieldPair[] {
  const pairs: FieldPair[] = [];
  eachString(parse(canonical), "descriptor", (text, role, locate) => {
    if (revealAs(text, role).some(isConcealed))
      pairs.push({ ...locate(), before: clean(text, "strip", role), after: text, role });
  });
  return pairs;
}

/** Each field that policy or cleaning has changed. */
export function receivedPairs(received: string, delivered: string): FieldPair[] {
  if (received === delivered) return [];
  return differences(parseWithSortedRequired(received), parseWithSortedRequired(delivered)).map(
    ({ path, key, parent, before, after }) => ({
      path,
      ...asTexts(before, after),
      role: roleOf(parent, key),
    }),
  );
}
