import { pointerTo } from "../json/pointer.ts";
import { isRecord, type Json, type JsonObject } from "../json/value.ts";
import type { TextRole } from "../text/types.ts";

/**
 * What a value is to the descriptor around it. A key means nothing alone: `description` may be prose,
 * the name of a parameter, or data inside a default.
 */
export type Place =
  | "descriptor"
  | "schema"
  /** A map or list of schemas, such as `$defs` or `anyOf`. */
  | "schemas"
  /** The `properties` of a schema. */
  | "parameters"
  /** In a `default`, `enum`, `const` or `required`, where text must match exactly. */
  | "literal"
  | "arguments"
  | "argument"
  | "data";

const keyed = (groups: Partial<Record<Place, string>>): Map<string, Place> =>
  new Map(
    Object.entries(groups).flatMap(([place, keys]) => keys.split(" ").map((key) => [key, place as Place])),
  );

// The Anthropic and OpenAI spellings of a tool are read as they are.
const IN_DESCRIPTOR = keyed({
  schema: "inputSchema outputSchema input_schema parameters",
  descriptor: "function",
  arguments: "arguments",
});

const IN_SCHEMA = keyed({
  parameters: "properties",
  schemas: "anyOf oneOf allOf prefixItems $defs definitions patternProperties dependentSchemas dependencies",
  schema:
    "items additionalItems unevaluatedItems contains additionalProperties unevaluatedProperties " +
    "propertyNames contentSchema not if then else",
  literal: "default enum const required",
});

export function placeOf(parent: Place, key: string, value: Json | undefined): Place {
  switch (parent) {
    case "descriptor":
      return IN_DESCRIPTOR.get(key) ?? "data";
    case "schema": {
      const place = IN_SCHEMA.get(key) ?? "data";
      return place === "schema" && Array.isArray(value) ? "schemas" : place;
    }
    case "schemas":
    case "parameters":
      return "schema";
    case "arguments":
      return "argument";
    case "literal":
      return "literal";
    default:
      return "data";
  }
}

/** The role of the string at `key`. Keys themselves are always identifiers. */
export function roleOf(parent: Place, key: string): TextRole {
  if (key === "name" && parent === "descriptor") return "name";
  if (key === "name" && parent === "argument") return "identifier";
  return placeOf(parent, key, undefined) === "literal" ? "identifier" : "prose";
}

/** Visits each object in a value, the value included, parents first. */
export function eachObject(
  value: Json | undefined,
  place: Place,
  visit: (object: JsonObject, place: Place, path: string) => void,
  path = "",
): void {
  if (typeof value !== "object" || value === null) return;
  if (isRecord(value)) visit(value, place, path);
  for (const key of Object.keys(value)) {
    const child = (value as JsonObject)[key];
    if (typeof child === "object") eachObject(child, placeOf(place, key, child), visit, pointerTo(path, key));
  }
}

/** Where a tool keeps its name and its input schema, in each spelling. */
export function toolParts(tool: JsonObject): { definition: JsonObject; base: string; schemaKey: string } {
  if (!Object.hasOwn(tool, "inputSchema")) {
    if (tool.type === "function") {
      const isWrapped = isRecord(tool.function) && tool.name === undefined;
      const definition = isWrapped ? (tool.function as JsonObject) : tool;
      return { definition, base: isWrapped ? "/function" : "", schemaKey: "parameters" };
    }
    if (Object.hasOwn(tool, "input_schema")) return { definition: tool, base: "", schemaKey: "input_schema" };
  }
  return { definition: tool, base: "", schemaKey: "inputSchema" };
}
