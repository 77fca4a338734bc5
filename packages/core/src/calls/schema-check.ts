import { dereference, format, type OutputUnit, type Schema, validate } from "@cfworker/json-schema";
import { pointerTo } from "../json/pointer.ts";
import { isRecord, member } from "../json/value.ts";
import { testPattern } from "./pattern.ts";

/** A rule that a value breaks. The keyword is "unchecked" when the schema is broken or too costly to follow. */
export type SchemaFault = { path: string; keyword: string };

/** References can fan out exponentially, so the validator may take this many steps. A real tool takes thousands. */
const MAX_STEPS = 1_000_000;
/** Native code gets through this many characters or members for the price of one step. */
const NATIVE_PER_STEP = 100;

/** Among the others, the validator's test for `url` backtracks exponentially. */
const FORMATS = new Set<unknown>("date time date-time duration email hostname ipv4 ipv6 uri uuid".split(" "));

/** These fail only because a subschema does, which is reported in its own right. */
const WRAPPERS = new Set(["$ref", "allOf", "if", "properties", "items", "prefixItems"]);

/** Without its patterns, there is no telling which members these apply to. */
const BY_NAME = new Set<unknown>(["patternProperties", "additionalProperties", "unevaluatedProperties"]);

/** The validator has no hook for patterns, so while it runs each stands in its table of formats, under this prefix. */
const AS_FORMAT = "notdef pattern ";

/**
 * Checks a value against a server's schema. It never fetches, hangs or throws. It leaves two things for the
 * server to check: `patternProperties`, and a pattern that `testPattern` cannot decide.
 */
export function schemaFaults(schema: unknown, value: unknown): SchemaFault[] {
  try {
    // The validator writes notes on the schema that it is given.
    const own: Schema | boolean = JSON.parse(JSON.stringify(schema));
    const meter = createMeter(value);
    const lookup = meter(dereference(own, undefined, new URL("https://schema.invalid/")));
    const draft = /draft-04/.test(String(member(own, "$schema"))) ? "4" : "2020-12";
    const { valid, errors } = validate(value, meter(own), draft, lookup, false);
    const faults = errors.filter(({ keyword }) => !WRAPPERS.has(keyword)).map(faultOf);
    return valid || faults.length > 0 ? faults : [{ path: "", keyword: "type" }];
  } catch {
    return [{ path: "", keyword: "unchecked" }];
  } finally {
    for (const name in format) if (name.startsWith(AS_FORMAT)) delete format[name];
  }
}

function faultOf({ keyword, instanceLocation, error }: OutputUnit): SchemaFault {
  const path = decodeURIComponent(instanceLocation.slice(1));
  // The validator names a missing member, or a format, only in its message.
  const named = /"(.*)"/s.exec(error)?.[1] ?? "";
  if (keyword === "required") return { path: pointerTo(path, named), keyword };
  return { path, keyword: keyword === "format" && named.startsWith(AS_FORMAT) ? "pattern" : keyword };
}

/** Wraps a schema, so that each read of it is paid for, and no rule that could hang reaches the validator. */
function createMeter(value: unknown): <Part>(part: Part) => Part {
  const { text, members } = sizeOf(value);
  const nativeWork = new Map<unknown, number>([
    ["minLength", text],
    ["maxLength", text],
    ["format", text],
    ["type", members],
    ["uniqueItems", members ** 2],
  ]);
  let steps = 0;
  const spend = (cost: number): void => {
    steps += cost;
    if (steps > MAX_STEPS) throw new RangeError("The schema takes too long to check.");
  };

  const asFormat = (pattern: string): Schema => {
    format[AS_FORMAT + pattern] = (given) => {
      const result = testPattern(pattern, given);
      spend(result.steps);
      return result.matches ?? true;
    };
    return { format: AS_FORMAT + pattern };
  };

  const read = (part: object, key: string | symbol): unknown => {
    const rule = Reflect.get(part, key);
    spend(1 + (rule === undefined ? 0 : (nativeWork.get(key) ?? 0) / NATIVE_PER_STEP));
    const { pattern, patternProperties } = part as Schema;
    if (key === "allOf" && typeof pattern === "string") return [...meter(rule ?? []), asFormat(pattern)];
    // An object under one of these names is the schema of a parameter that is called so.
    if ((key === "pattern" || (key === "format" && !FORMATS.has(rule))) && !isRecord(rule)) return undefined;
    if (patternProperties !== undefined && BY_NAME.has(key)) return true;
    return meter(rule);
  };

  const meter = <Part>(part: Part): Part =>
    typeof part === "object" && part !== null ? new Proxy<Part & object>(part, { get: read }) : part;
  return meter;
}

/** The longest text and the most members, anywhere in a value. */
function sizeOf(value: unknown, size = { text: 0, members: 0 }): typeof size {
  if (typeof value === "string") size.text = Math.max(size.text, value.length);
  if (typeof value !== "object" || value === null) return size;
  const members = Object.values(value);
  size.members = Math.max(size.members, members.length);
  for (const inner of members) sizeOf(inner, size);
  return size;
}
