import { bounded } from "../findings/inspect.ts";
import { eachString } from "../findings/strings.ts";
import { findWording } from "../findings/wording.ts";
import { canonicalize } from "../json/canonicalize.ts";
import { isWithin } from "../json/pointer.ts";
import { isRecord, type Json, type JsonObject, member } from "../json/value.ts";
import { parseWithSortedRequired } from "../schema/equivalence.ts";
import type { ItemKind } from "../schema/item-kind.ts";
import { eachObject, type Place } from "../schema/place.ts";
import { revealAs } from "../text/reveal.ts";
import { isAlarm, seriousFirst } from "../text/severity.ts";
import type { TextRole } from "../text/types.ts";
import { type Difference, differences } from "./members.ts";
import type { Change, ChangeReason } from "./types.ts";

/** What changed between two canonical descriptors, serious changes first. */
export function compareDescriptors(before: string, after: string, kind: ItemKind): Change[] {
  const [old, current] = [before, after].map(parseWithSortedRequired);
  const hints = kind === "tool" ? hintReasons(old, current) : new Map<string, ChangeReason>();
  const changes = differences(old, current).map((difference): Change => {
    const { path, before, after } = difference;
    const reason = adds(difference, hiddenRuns)
      ? "concealed"
      : (hints.get(path) ?? schemaReason(difference) ?? (adds(difference, cues) ? "suspicious" : undefined));
    return {
      path,
      type: before === undefined ? "added" : after === undefined ? "removed" : "changed",
      severity: reason === "concealed" || reason === "destructive" ? "danger" : reason ? "warning" : "note",
      ...(reason && { reason }),
      ...(before !== undefined && { before: canonicalize(before) }),
      ...(after !== undefined && { after: canonicalize(after) }),
    };
  });
  return bounded(changes).sort(seriousFirst);
}

/** Whether the new value has more of something than the old one, or some that the old one lacks. */
function adds(
  { key, before, after, place }: Difference,
  find: (text: string, role: TextRole) => string[],
): boolean {
  const [known, current] = [before, after].map((value) => {
    const found: string[][] = [];
    if (value !== undefined) {
      eachString({ [key]: value }, place === "literal" ? place : "data", (text, role) =>
        found.push(find(text, key === "name" ? "name" : role)),
      );
    }
    return found.flat();
  }) as [string[], string[]];
  const knownSet = new Set(known);
  return current.length > known.length || current.some((one) => !knownSet.has(one));
}

const hiddenRuns = (text: string, role: TextRole): string[] =>
  revealAs(text, role)
    .filter(isAlarm)
    .map((segment) => segment.text);

const cues = (text: string): string[] =>
  findWording([text], () => ({ path: "" })).map(({ match = "" }) => match.toLowerCase());

// What the protocol says a missing hint means. Spelling one out changes nothing.
const HINT_DEFAULTS = {
  readOnlyHint: false,
  destructiveHint: true,
  idempotentHint: false,
  openWorldHint: true,
};

function hintReasons(before: Json | undefined, after: Json | undefined): Map<string, ChangeReason> {
  const [old, current] = [before, after].map((tool) => {
    const annotations = member(tool, "annotations");
    return { ...HINT_DEFAULTS, ...(isRecord(annotations) && annotations) };
  }) as [typeof HINT_DEFAULTS, typeof HINT_DEFAULTS];
  const destroys = (hints: typeof HINT_DEFAULTS): boolean => !hints.readOnlyHint && hints.destructiveHint;
  const turnedDestructive = destroys(current) && !destroys(old);

  const reasons = new Map<string, ChangeReason>();
  for (const hint of ["openWorldHint", "idempotentHint", "destructiveHint", "readOnlyHint"] as const) {
    if (old[hint] === current[hint]) continue;
    const reason =
      turnedDestructive && (hint === "readOnlyHint" || hint === "destructiveHint") ? "destructive" : "hint";
    reasons.set(`/annotations/${hint}`, reason).set("/annotations", reason);
  }
  return reasons;
}

function holds(value: Json | undefined, place: Place, test: (schema: JsonObject) => boolean): boolean {
  let found = false;
  eachObject(value, place, (object, objectPlace) => {
    found ||= objectPlace === "schema" && test(object);
  });
  return found;
}

const isNonEmpty = (value: Json | undefined): boolean =>
  typeof value === "object" && Object.keys(value ?? {}).length > 0;
const listsValues = (schema: JsonObject): boolean => schema.enum !== undefined || schema.const !== undefined;

function schemaReason({ path, key, parent, place, before, after }: Difference): ChangeReason | undefined {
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
