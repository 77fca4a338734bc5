import { dereference, type OutputUnit, type Schema, validate } from "@cfworker/json-schema";
import { pointerTo } from "../json/pointer.ts";
import { isRecord, member } from "../json/value.ts";
import { backtrackingBound } from "./backtracking.ts";

/** A rule that a value breaks. The keyword is "unchecked" when the schema is broken or too costly to follow. */
export type SchemaFault = { path: string; keyword: string };

/** References can fan out exponentially, so the validator may take this many steps. A real tool takes thousands. */
const MAX_STEPS = 1_000_000;
/** Native code gets through this many characters, or steps of a pattern, for the price of one step. */
const NATIVE_PER_STEP = 100;
const MAX_PATTERN_STEPS = 10_000_000;

/** The validator's test for `url` backtracks exponentially, and `regex` compiles the value. */
const FORMATS = new Set([
  "date",
  "time",
  "date-time",
  "duration",
  "email",
  "hostname",
  "ipv4",
  "ipv6",
  "uri",
  "uuid",
]);

/** These fail only because a subschema does, which is reported in its own right. */
const WRAPPERS = new Set(["$ref", "allOf", "if", "properties", "patternProperties", "items", "prefixItems"]);

/**
 * Checks a value against a server's schema. It never fetches, hangs or throws.
 * A pattern that could backtrack for long on this value is left for the server to check.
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
  }
}

function faultOf({ keyword, instanceLocation, error }: OutputUnit): SchemaFault {
  const path = decodeURIComponent(instanceLocation.slice(1));
  // The validator names a missing member only in its message.
  const missing = keyword === "required" ? /"(.*)"/s.exec(error)?.[1] : undefined;
  return { path: missing === undefined ? path : pointerTo(path, missing), keyword };
}

/** Wraps a schema, so that each read of it is paid for, and a rule that could hang reads as absent. */
function createMeter(value: unknown): <Part>(part: Part) => Part {
  const size = sizeOf(value);
  let steps = 0;

  const canRun = (pattern: string, length: number): boolean => {
    const bound = backtrackingBound(pattern, length);
    steps += pattern.length + (bound <= MAX_PATTERN_STEPS ? bound / NATIVE_PER_STEP : 0);
    return bound <= MAX_PATTERN_STEPS;
  };

  const read = (part: object, key: string | symbol): unknown => {
    const rule = Reflect.get(part, key);
    if (++steps > MAX_STEPS) throw new RangeError("The schema takes too long to check.");
    if (rule === undefined) return undefined;
    if (key === "minLength" || key === "maxLength" || key === "format") steps += size.text / NATIVE_PER_STEP;
    if (key === "type" || key === "uniqueItems")
      steps += size.members ** (key === "type" ? 1 : 2) / NATIVE_PER_STEP;
    if (key === "patternProperties" && !Object.keys(rule ?? {}).every((pattern) => canRun(pattern, size.key)))
      throw new RangeError("The schema's patterns take too long to check.");
    // An object under one of these names is the schema of a parameter that is called so.
    if (key === "format" && !isRecord(rule)) return FORMATS.has(rule) ? rule : undefined;
    if (key === "pattern" && !isRecord(rule))
      return typeof rule === "string" && canRun(rule, size.text) ? rule : undefined;
    return meter(rule);
  };

  const meter = <Part>(part: Part): Part =>
    typeof part === "object" && part !== null ? new Proxy<Part & object>(part, { get: read }) : part;
  return meter;
}

/** The longest text, the longest key and the most members, anywhere in a value. */
function sizeOf(value: unknown, size = { text: 0, key: 0, members: 0 }): typeof size {
  if (typeof value === "string") size.text = Math.max(size.text, value.length);
  if (typeof value !== "object" || value === null) return size;
  const entries = Object.entries(value);
  size.members = Math.max(size.members, entries.length);
  for (const [key, inner] of entries) {
    size.key = Math.max(size.key, key.length);
    sizeOf(key, size);
    sizeOf(inner, size);
  }
  return size;
}
