import { canonicalize } from "../json/canonicalize.ts";
import { isWithin } from "../json/pointer.ts";
import type { Json, JsonObject } from "../json/value.ts";
import { eachObject, type Place } from "../schema/place.ts";
import type { Difference } from "./members.ts";
import type { ChangeReason } from "./types.ts";

/** Whether any schema in a value passes a test. */
export function holds(value: Json | undefined, place: Place, test: (schema: JsonObject) => boolean): boolean {
  let found = false;
  eachObject(value, place, (object, objectPlace) => {
    found ||= objectPlace === "schema" && test(object);
  });
  return found;
}

const isNonEmpty = (value: Json | undefined): boolean =>
  typeof value === "object" && Object.keys(value ?? {}).length > 0;
const listsValues = (schema: JsonObject): boolean => schema.enum !== undefined || schema.const !== undefined;

/** How a change bears on what a call may or will hold. */
export function schemaReason({
  path,
  key,
  parent,
  place,
  before,
  after,
}: Difference): ChangeReason | undefined {
  if (isWithin(path, "/outputSchema")) return undefined;
  if (parent === "parameters" || parent === "arguments")
    return before === undefined ? "new-parameter" : undefined;
  if (place === "argument" || place === "arguments" || place === "parameters")
    return isNonEmpty(after) ? "new-parameter" : undefined;
  if (parent === "argument" && key === "name") return "new-parameter";

  // A reference can point into any part of a schema, so these keywords count wherever they stand.
  if (parent === "schema" || (parent === "data" && isWithin(path, "/inputSchema"))) {
    if (key === "default") return "default";
    if (key === "$ref" || key === "$dynamicRef") return "reference";
    if (key === "enum" || key === "const") return widens(key, before, after) ? "wider-enum" : undefined;
  }
  if (holds(after, place, ({ properties }) => isNonEmpty(properties))) return "new-parameter";
  if ([before, after].some((side) => holds(side, place, (schema) => schema.default !== undefined)))
    return "default";
  if (holds(after, place, (schema) => schema.$ref !== undefined)) return "reference";
  // One more alternative with values of its own, or a list of values that is gone.
  const isAlternative = /\/(?:anyOf|oneOf)\/\d+$/.test(path);
  return holds(isAlternative ? after : before, place, listsValues) ? "wider-enum" : undefined;
}

function widens(keyword: string, before: Json | undefined, after: Json | undefined): boolean {
  if (before === undefined) return false;
  if (keyword === "const" || !Array.isArray(before) || !Array.isArray(after)) return true;
  const allowed = new Set(before.map(canonicalize));
  return after.some((value) => !allowed.has(canonicalize(value)));
}
