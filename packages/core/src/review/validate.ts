import { pointerTo } from "../json/pointer.ts";
import { isRecord, type Json, type JsonObject } from "../json/value.ts";
import { eachObject, toolParts } from "../schema/place.ts";
import { quoted } from "../text/escape.ts";
import type { Finding, ItemKind } from "./types.ts";

/** What a value must be. Members that a shape does not name may be anything. */
type Shape = {
  expected: string;
  test: (value: Json | undefined) => boolean;
  members?: [key: string, shape: Shape][];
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
const optional = (shape: Shape): Shape => ({
  ...shape,
  test: (value) => value === undefined || shape.test(value),
});
const array = (each: Shape): Shape => ({ expected: "array", test: Array.isArray, each });
const object = (required: Record<string, Shape> = {}, others: Record<string, Shape> = {}): Shape => ({
  expected: "object",
  test: isRecord,
  members: [
    ...Object.entries(required),
    ...Object.entries(others).map(([key, shape]): [string, Shape] => [key, optional(shape)]),
  ],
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

const MAX_FAULTS = 10;

export function validate(kind: ItemKind, descriptor: Json, canonical: string): Finding[] {
  const faults: Finding[] = [];
  const keys: string[] = [];
  const check = (value: Json | undefined, shape: Shape, base: string): void => {
    if (faults.length >= MAX_FAULTS) return;
    if (!shape.test(value)) {
      faults.push(invalid(keys.reduce<string>(pointerTo, base), shape.expected, value === undefined));
      return;
    }
    if (typeof value !== "object" || value === null) return;
    const checkMember = (key: string, inner: Shape): void => {
      keys.push(key);
      check((value as JsonObject)[key], inner, base);
      keys.pop();
    };
    for (const [key, inner] of shape.members ?? []) checkMember(key, inner);
    if (shape.each) for (const key of Object.keys(value)) checkMember(key, shape.each);
  };

  const parts = kind === "tool" && isRecord(descriptor) ? toolParts(descriptor) : undefined;
  if (parts && parts.schemaKey !== "inputSchema") check(parts.definition, OTHER_SPELLING, parts.base);
  else check(descriptor, SHAPES[kind], "");
  return parts && canonical.includes(`"${HEADER}"`)
    ? [...faults, ...checkHeaders(parts.definition.inputSchema)]
    : faults;
}

export function invalid(path: string, expected: string, isMissing = false): Finding {
  const subject = path === "" ? "The definition" : quoted(path);
  const message = `${subject} ${isMissing ? "is missing; expected" : "is not valid; expected"} ${expected}.`;
  return { path, kind: "invalid", severity: "danger", expected, message };
}

const HEADER = "x-mcp-header";
const HTTP_TOKEN = /^[!#$%&'*+.^_`|~0-9A-Za-z-]+$/;

/** Revision 2026-07-28 copies such a parameter into an HTTP header, and tells clients to drop a tool that misuses it. */
function checkHeaders(schema: Json | undefined): Finding[] {
  const faults: Finding[] = [];
  const taken = new Set<string>();
  eachObject(schema, "schema", ({ [HEADER]: header, type }, place, path) => {
    if (place !== "schema" || header === undefined || faults.length >= MAX_FAULTS) return;
    const isFreeToken =
      typeof header === "string" && HTTP_TOKEN.test(header) && !taken.has(header.toLowerCase());
    const isPlainParameter =
      /^(?:\/properties\/[^/]*)+$/.test(path) &&
      ["string", "integer", "number", "boolean"].includes(type as string);
    if (isFreeToken && isPlainParameter) taken.add(header.toLowerCase());
    else faults.push(invalid(`/inputSchema${path}/${HEADER}`, "unique HTTP token, on a primitive property"));
  });
  return faults;
}
