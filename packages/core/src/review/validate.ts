import type { Finding } from "../findings/types.ts";
import { pointerTo } from "../json/pointer.ts";
import { isRecord, type Json, type JsonObject, member } from "../json/value.ts";
import { withoutOmitted } from "../policy/apply.ts";
import type { ItemKind } from "../schema/item-kind.ts";
import { eachObject, toolParts } from "../schema/place.ts";
import { quoted } from "../text/escape.ts";

/** What a value must be. Members that a shape does not name may be anything. */
type Shape = {
  expected: string;
  test: (value: Json | undefined) => boolean;
  required?: Record<string, Shape>;
  known?: Map<string, Shape>;
  each?: Shape;
  /** A null in a JSON Schema is data. */
  isSchema?: true;
};

const typed = (type: "string" | "boolean"): Shape => ({
  expected: type,
  test: (value) => typeof value === type,
});
const oneOf = (...values: string[]): Shape => ({
  expected: values.map((value) => `"${value}"`).join(" | "),
  test: (value) => values.includes(value as string),
});
const array = (each: Shape): Shape => ({ expected: "array", test: Array.isArray, each });
const object = (required?: Record<string, Shape>, optional: Record<string, Shape> = {}): Shape => ({
  expected: "object",
  test: isRecord,
  required,
  known: new Map(Object.entries({ ...required, ...optional })),
});

const string = typed("string");
const boolean = typed("boolean");
const name: Shape = {
  expected: "non-empty string",
  test: (value) => typeof value === "string" && value !== "",
};
const icon = object(
  { src: string },
  { mimeType: string, sizes: array(string), theme: oneOf("light", "dark") },
);
const common = { title: string, description: string, icons: array(icon), _meta: object() };
const subschema: Shape = {
  expected: "object | boolean",
  test: (value) => isRecord(value) || typeof value === "boolean",
};
const schema = (required: Record<string, Shape>, optional?: Record<string, Shape>): Shape => ({
  ...object(required, { properties: { ...object(), each: subschema }, required: array(string), ...optional }),
  isSchema: true,
});
const inputSchema = schema({ type: oneOf("object") }, { $schema: string });
const hints = {
  readOnlyHint: boolean,
  destructiveHint: boolean,
  idempotentHint: boolean,
  openWorldHint: boolean,
};
const file = object({
  uri: string,
  digest: { expected: "sha256:<hex>", test: (value) => /^sha256:[\da-f]{64}$/.test(value as string) },
  size: { expected: "count of bytes", test: (value) => Number.isSafeInteger(value) && Number(value) >= 0 },
});
const files: Shape = {
  ...array(file),
  expected: 'array | "dynamic"',
  test: (value) => Array.isArray(value) || value === "dynamic",
};
const domains = array(string);
const ui = object(
  {},
  {
    csp: object(
      {},
      { connectDomains: domains, resourceDomains: domains, frameDomains: domains, baseUriDomains: domains },
    ),
    permissions: object(),
  },
);

// These follow the protocol's schema, because an SDK throws on a whole list over one such fault.
const SHAPES: Record<ItemKind, Shape> = {
  instructions: string,
  tool: object(
    { name, inputSchema },
    {
      ...common,
      outputSchema: schema({}),
      annotations: object({}, { title: string, ...hints }),
      execution: object({}, { taskSupport: oneOf("required", "optional", "forbidden") }),
    },
  ),
  prompt: object(
    { name },
    { ...common, arguments: array(object({ name: string }, { description: string, required: boolean })) },
  ),
  resourceTemplate: object(
    { name, uriTemplate: string },
    { ...common, mimeType: string, annotations: object() },
  ),
  event: object({ name }, { ...common, inputSchema: schema({}), payloadSchema: schema({}) }),
  skill: object(
    { uri: string, frontmatter: object({ name, description: string }), resources: files },
    { _meta: object() },
  ),
  app: object({ uri: name, mimeType: string }, { _meta: object({}, { ui }) }),
};
const OTHER_SPELLING = object(
  { name },
  { description: string, input_schema: object(), parameters: object() },
);

type Fault = { keys: string[]; expected: string; isMissing: boolean };

function faultIn(value: Json | undefined, shape: Shape): Fault | undefined {
  if (!shape.test(value)) return { keys: [], expected: shape.expected, isMissing: false };
  const { required, known, each } = shape;
  if ((!required && !each) || typeof value !== "object") return undefined;
  const members = value as JsonObject;
  for (const key in required) {
    if (members[key] === undefined)
      return { keys: [key], expected: (required[key] as Shape).expected, isMissing: true };
  }
  for (const key of Object.keys(members)) {
    const inner = each ?? known?.get(key);
    const fault = inner && faultIn(members[key], inner);
    if (fault) return { ...fault, keys: [key, ...fault.keys] };
  }
  return undefined;
}

/** The part of a descriptor that has a shape, in whichever spelling it is written. */
function shapedPart(kind: ItemKind, descriptor: Json): { definition: Json; base: string; shape: Shape } {
  const parts = kind === "tool" && isRecord(descriptor) ? toolParts(descriptor) : undefined;
  if (parts && parts.schemaKey !== "inputSchema") return { ...parts, shape: OTHER_SPELLING };
  return { definition: descriptor, base: "", shape: SHAPES[kind] };
}

/** The first way in which a descriptor breaks the protocol's rules. */
export function validate(kind: ItemKind, descriptor: Json, canonical: string): Finding | undefined {
  const { definition, base, shape } = shapedPart(kind, descriptor);
  const fault = faultIn(definition, shape);
  if (fault) return invalid(fault.keys.reduce<string>(pointerTo, base), fault.expected, fault.isMissing);
  return kind === "tool" && canonical.includes(HEADER)
    ? checkHeaders(member(definition, "inputSchema"))
    : undefined;
}

function nullMembers(
  value: Json | undefined,
  { required = {}, known, each, isSchema }: Shape,
  path: string,
): string[] {
  if (isSchema || typeof value !== "object" || value === null) return [];
  const paths: string[] = [];
  for (const key of Object.keys(value)) {
    const child = (value as JsonObject)[key];
    const shape = each ?? known?.get(key);
    if (!shape || typeof child !== "object") continue;
    if (child === null && !each && !required[key]) paths.push(pointerTo(path, key));
    else for (const inner of nullMembers(child, shape, pointerTo(path, key))) paths.push(inner);
  }
  return paths;
}

/**
 * Many servers write `null` for an optional member that they leave out, and the SDKs refuse it.
 * Only members that could never be valid are dropped, so no approved descriptor changes.
 */
export function withoutNullMembers(kind: ItemKind, descriptor: Json): { kept: Json; notes: Finding[] } {
  const { definition, base, shape } = shapedPart(kind, descriptor);
  const paths = nullMembers(definition, shape, base);
  return {
    kept: withoutOmitted(descriptor, paths),
    notes: paths.map((path) => ({ path, kind: "null-member", severity: "note" })),
  };
}

export function invalid(path: string, expected: string, isMissing = false): Finding {
  const subject = path === "" ? "The definition" : quoted(path);
  const message = `${subject} ${isMissing ? "is missing; expected" : "is not valid; expected"} ${expected}.`;
  return { path, kind: "invalid", severity: "danger", expected, message };
}

const HEADER = "x-mcp-header";
/** The specification rules out `number` by name. */
const HEADER_TYPES = ["string", "integer", "boolean"];
const HTTP_TOKEN = /^[!#$%&'*+.^_`|~0-9A-Za-z-]+$/;

/** Revision 2026-07-28 copies such a parameter into an HTTP header, and tells clients to drop a tool that misuses it. */
function checkHeaders(schema: Json | undefined): Finding | undefined {
  let fault: Finding | undefined;
  const taken = new Set<string>();
  eachObject(schema, "schema", ({ [HEADER]: header, type }, place, path) => {
    if (place !== "schema" || header === undefined) return;
    const isFreeToken =
      typeof header === "string" && HTTP_TOKEN.test(header) && !taken.has(header.toLowerCase());
    const isPlainParameter = /^(?:\/properties\/[^/]*)+$/.test(path) && HEADER_TYPES.includes(type as string);
    if (isFreeToken && isPlainParameter) taken.add(header.toLowerCase());
    else
      fault ??= invalid(
        `/inputSchema${path}/${HEADER}`,
        "unique HTTP token, on a string, integer or boolean property",
      );
  });
  return fault;
}
