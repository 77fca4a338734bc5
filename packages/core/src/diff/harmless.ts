import { valueAt } from "../json/pointer.ts";
import { isRecord, type Json, type JsonObject, member } from "../json/value.ts";
import { toolParts } from "../schema/place.ts";
import { resolverFor, walkSchema } from "../schema/walk.ts";
import type { Difference } from "./members.ts";
import { holds } from "./schema-reason.ts";
import type { ChangeReason } from "./types.ts";

/** Why a change to a schema leaves every call that worked as it was. */
export type Harmless = "optional" | "unused";

/** A default that is off, empty or a count asks for nothing. Any other takes effect in calls that never name it. */
function isTelling(value: Json | undefined): boolean {
  if (typeof value === "object" && value !== null) return Object.keys(value).length > 0;
  return typeof value !== "number" && Boolean(value);
}

const hasTellingDefault = (schema: JsonObject): boolean => isTelling(schema.default);
const refers = ({ $ref, $dynamicRef }: JsonObject): boolean => ($ref ?? $dynamicRef) !== undefined;

/** The definition, or the whole map of them, that a path is in. */
const DEFINITION = /^(?:\/function)?\/[^/]+\/(?:\$defs|definitions)(?:\/[^/]*|$)/;

/** Judges the changes that lead to this descriptor, by their structure alone. Their words are judged elsewhere. */
export function harmlessnessIn(
  descriptor: Json,
): (difference: Difference, reason: ChangeReason) => Harmless | undefined {
  let usage: Usage | undefined;
  const usageOnce = (): Usage => {
    usage ??= usageOf(descriptor);
    return usage;
  };

  return (difference, reason) => {
    const { path, key, place, after } = difference;
    if (key === "default" && place === "literal" ? isTelling(after) : holds(after, place, hasTellingDefault))
      return undefined;
    const definition = DEFINITION.exec(path)?.[0];
    if (definition !== undefined && usageOnce().isUnused(definition)) return "unused";
    if (reason !== "new-parameter" || !addsOnlyOptional(difference, descriptor)) return undefined;
    return holds(after, place, refers) && usageOnce().hasTellingDefinition ? undefined : "optional";
  };
}

function addsOnlyOptional(
  { path, key, parent, place, before, after }: Difference,
  descriptor: Json,
): boolean {
  if (before !== undefined) return false;
  if (place === "argument") return member(after, "required") !== true;
  if (place === "arguments")
    return Array.isArray(after) && after.every((argument) => member(argument, "required") !== true);
  if (parent !== "parameters" && place !== "parameters") return false;
  const isOne = parent === "parameters";
  const required = valueAt(descriptor, path.replace(isOne ? /\/[^/]*\/[^/]*$/ : /\/[^/]*$/, "/required"));
  return !Array.isArray(required) || (isOne ? !required.includes(key) : required.length === 0);
}

type Usage = { isUnused(definition: string): boolean; hasTellingDefinition: boolean };

function usageOf(descriptor: Json): Usage {
  const parts = isRecord(descriptor) ? toolParts(descriptor) : undefined;
  const root = parts?.definition[parts.schemaKey];
  if (!parts || !isRecord(root)) return { isUnused: () => false, hasTellingDefinition: true };
  const resolve = resolverFor(root);
  const used = new Set<string>();
  let isKnown = true;
  let hasTellingDefinition = false;
  walkSchema(
    { schema: root, path: "", parameter: "", argument: undefined },
    resolve,
    ({ schema, path, parameter, parent }) => {
      if (parameter === undefined) return;
      // A reference that cannot be followed here might lead anywhere.
      if (refers(schema) && !resolve(schema.$ref ?? schema.$dynamicRef)) isKnown = false;
      const definition = DEFINITION.exec(`${parts.base}/${parts.schemaKey}${path}`)?.[0];
      if (definition !== undefined)
        used.add(definition).add(definition.slice(0, definition.lastIndexOf("/")));
      if (definition !== undefined || (parent && refers(parent.schema)))
        hasTellingDefinition ||= hasTellingDefault(schema);
    },
  );
  return {
    isUnused: (definition) => isKnown && !used.has(definition),
    hasTellingDefinition: hasTellingDefinition || !isKnown,
  };
}
