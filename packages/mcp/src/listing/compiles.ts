import { isRecord, valueAt } from "@notdef/core/internal";

type Fits = (value: unknown) => boolean;

const TYPES: unknown[] = ["object", "array", "string", "number", "integer", "boolean", "null"];
const PLAIN_ID = /^(?:https?:\/\/|urn:(?!uuid:)[a-z]+:)?[a-z][\w.-]*(?:\/[\w.-]+)*#?$/i;

const isNumber: Fits = (value) => typeof value === "number";
const isString: Fits = (value) => typeof value === "string";
const isBoolean: Fits = (value) => typeof value === "boolean";
const never: Fits = () => false;

const attempt = <Value>(run: () => Value): Value | undefined => {
  try {
    return run();
  } catch {
    return undefined;
  }
};

const isPattern: Fits = (value) =>
  typeof value === "string" && Boolean(attempt(() => new RegExp(value, "u")));

/** A name for a part of a schema can clash with one in any other schema that the client has compiled. */
function namesAPart(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return Object.entries(value).some(
    ([key, member]) =>
      (/^\$(?:id|anchor|dynamicAnchor)$/.test(key) && isString(member)) || namesAPart(member),
  );
}

const forAll = (keywords: string, fits: Fits) =>
  keywords.split(" ").map((keyword) => [keyword, fits] as const);

/**
 * Whether Ajv can compile a schema, erring towards no. SDK 1.x compiles every `outputSchema` as it lists,
 * so one dangling `$ref` or one pattern from another language would take all the tools with it.
 */
export function compiles(root: unknown): boolean {
  const schemas = new Set([root]);
  const isSchema: Fits = (value) => Boolean(schemas.add(value));
  const areSchemas: Fits = (value) => Array.isArray(value) && value.every(isSchema);
  const holdsSchemas: Fits = (value) => isRecord(value) && areSchemas(Object.values(value));

  const resolve = (ref: unknown): unknown =>
    typeof ref === "string" && /^#(?:\/[^#]+)?$/.test(ref)
      ? attempt(() => valueAt(root as never, decodeURIComponent(ref.slice(1))))
      : undefined;

  /** References that lead only to each other overflow Ajv's stack. */
  function leadsToSchema(ref: unknown, hops = 32): boolean {
    const target = resolve(ref);
    if (target === undefined || hops === 0) return false;
    return (
      isSchema(target) && (!isRecord(target) || !("$ref" in target) || leadsToSchema(target.$ref, hops - 1))
    );
  }

  const keywords = new Map<string, Fits>([
    ...forAll("not if then else contains propertyNames additionalItems additionalProperties", isSchema),
    ...forAll("allOf anyOf oneOf", areSchemas),
    ...forAll("minimum maximum exclusiveMinimum exclusiveMaximum multipleOf", isNumber),
    ...forAll("minLength maxLength minItems maxItems minProperties maxProperties", isNumber),
    ...forAll("id $async formatMinimum formatMaximum formatExclusiveMinimum formatExclusiveMaximum", never),
    ["$ref", (ref) => leadsToSchema(ref)],
    ["$id", isString],
    ["type", (type) => [type].flat().every((name) => TYPES.includes(name))],
    ["enum", (values) => Array.isArray(values) && values.length > 0],
    ["required", (names) => Array.isArray(names) && names.every(isString)],
    ["items", (items) => areSchemas([items].flat())],
    ["properties", holdsSchemas],
    ["patternProperties", (map) => holdsSchemas(map) && Object.keys(map as object).every(isPattern)],
    [
      "dependencies",
      (map) => isRecord(map) && Object.values(map).every((on) => Array.isArray(on) || isSchema(on)),
    ],
    ["pattern", isPattern],
    ["format", isString],
    ["uniqueItems", isBoolean],
    ["nullable", isBoolean],
  ]);

  const { $id, ...unnamed } = root as Record<string, unknown>;
  if (namesAPart(unnamed) || (typeof $id === "string" && !PLAIN_ID.test($id))) return false;

  // The set grows as the checks come upon further schemas, and holds each once.
  for (const schema of schemas) {
    if (isBoolean(schema)) continue;
    if (!isRecord(schema)) return false;
    if (!Object.entries(schema).every(([keyword, value]) => keywords.get(keyword)?.(value) ?? true))
      return false;
    const types = [schema.type ?? []].flat();
    if ("nullable" in schema && (types.length === 0 || (!schema.nullable && types.includes("null"))))
      return false;
  }
  return true;
}
