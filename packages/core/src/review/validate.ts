import type { Finding } from "../findings/types.ts";
import { pointerTo } from "../json/pointer.ts";
import { isRecord, type Json, type JsonObject } from "../json/value.ts";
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
const schemaMembers = { properties: { ...object(), each: object() }, required: array(string) };
const inputSchema = object({ type: oneOf("object") }, { ...schemaMembers, $schema: string });
const hints = {
  readOnlyHint: boolean,
  destructiveHint: boolean,
  idempotentHint: boolean,
  openWorldHint: boolean,
};

// These follow the protocol's schema, because an SDK throws on a whole list over one such fault.
const SHAPES: Record<ItemKind, Shape> = {
  instructions: string,
  tool: object(
    { name, inputSchema },
    {
      ...common,
      outputSchema: object({}, schemaMembers),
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
};
const OTHER_SPELLING = object(
  { name },
  { description: string, input_schema: object(), parameters: object() },
);

type Fault = { keys: string[]; expected: string; isMissing: boolean };

function faultIn(value: Json | undefined, shape: Shape): Fault | undefined {
  if (!shape.test(value)) return { keys: [], expected: shape.expected, isMissing: false };
  const { required, known, each } = shape;
  if (!required && !each) return undefined;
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

/** The first way in which a descriptor breaks the protocol's rules. */
export function validate(kind: ItemKind, descriptor: Json, canonical: string): Finding | undefined {
  const parts = kind === "tool" && isRecord(descriptor) ? toolParts(descriptor) : undefined;
  const isOtherSpelling = parts && parts.schemaKey !== "inputSchema";
  const fault = isOtherSpelling
    ? faultIn(parts.definition, OTHER_SPELLING)
    : faultIn(descriptor, SHAPES[kind]);
  if (fault)
    return invalid(fault.keys.reduce<string>(pointerTo, parts?.base ?? ""), fault.expected, fault.isMissing);
  return parts && canonical.includes(HEADER) ? checkHeaders(parts.definition.inputSchema) : undefined;
}

export function invalid(path: string, expected: string, isMissing = false): Finding {
  const subject = path === "" ? "The definition" : quoted(path);
  const message = `${subject} ${isMissing ? "is missing; expected" : "is not valid; expected"} ${expected}.`;
  return { path, kind: "invalid", severity: "danger", expected, message };
}

const HEADER = "x-mcp-header";
const HTTP_TOKEN = /^[!#$%&'*+.^_`|~0-9A-Za-z-]+$/;

/** Revision 2026-07-28 copies such a parameter into an HTTP header, and tells clients to drop a tool that misuses it. */
function checkHeaders(schema: Json | undefined): Finding | undefined {
  let fault: Finding | undefined;
  const taken = new Set<string>();
  eachObject(schema, "schema", ({ [HEADER]: header, type }, place, path) => {
    if (place !== "schema" || header === undefined) return;
    const isFreeToken =
      typeof header === "string" && HTTP_TOKEN.test(header) && !taken.has(header.toLowerCase());
    const isPlainParameter =
      /^(?:\/properties\/[^/]*)+$/.test(path) &&
      ["string", "integer", "number", "boolean"].includes(type as string);
    if (isFreeToken && isPlainParameter) taken.add(header.toLowerCase());
    else fault ??= invalid(`/inputSchema${path}/${HEADER}`, "unique HTTP token, on a primitive property");
  });
  return fault;
}
