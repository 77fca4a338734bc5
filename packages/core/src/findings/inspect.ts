import { isRecord, type Json } from "../json/value.ts";
import { LIMITS } from "../limits.ts";
import { type Place, placeOf, roleOf } from "../schema/place.ts";
import { isConcealed } from "../text/clean.ts";
import { countCodePoints } from "../text/code-points.ts";
import { isPlain, revealAs } from "../text/reveal.ts";
import { seriousFirst } from "../text/severity.ts";
import type { TextRole } from "../text/types.ts";
import { eachString } from "./strings.ts";
import type { Finding, Unplaced } from "./types.ts";

/** What `reveal` marks in every key and value: one finding for each field, kind and severity. */
export function inspectJson(json: unknown, place: Place = "data"): Finding[] {
  const findings: Finding[] = [];
  eachString(json as Json, place, (text, role, locate) => {
    for (const finding of inspectText(text, role)) findings.push({ ...locate(), ...finding });
  });
  return bounded(findings);
}

export function inspectText(text: string, role: TextRole): Unplaced[] {
  if (isPlain(text)) return [];
  const findings: (Unplaced & { count: number })[] = [];
  for (const { kind, severity, decoded, text: run } of revealAs(text, role)) {
    if (kind === "text" || !severity) continue;
    let finding = findings.find((other) => other.kind === kind && other.severity === severity);
    if (!finding) {
      finding = { kind, severity, count: 0 };
      findings.push(finding);
    }
    finding.count += countCodePoints(run);
    if (decoded !== undefined) finding.decoded = (finding.decoded ?? "") + decoded;
  }
  return findings;
}

/**
 * Many findings under one long key would repeat that key in every path, and so square the size of a review.
 * Past a budget the mildest are left off the list. The dialog still marks them in place.
 */
export function bounded<Entry extends Pick<Finding, "path" | "severity"> & { kind?: string }>(
  entries: Entry[],
): Entry[] {
  let budget = 2 * LIMITS.itemBytes;
  if (entries.reduce((total, { path }) => total + path.length, 0) <= budget) return entries;
  // Policy asks whether anything is concealed, so that answer must survive the cut.
  const concealment = ({ kind = "", severity }: Entry): number => Number(isConcealed({ kind, severity }));
  const byImportance = entries.toSorted((a, b) => concealment(b) - concealment(a) || seriousFirst(a, b));
  return byImportance.filter(({ path }, index) => {
    budget -= path.length;
    return budget >= 0 || index === 0;
  });
}

/** A copy with every key and string rewritten, or nothing if two keys would become one. */
export function rewriteJson(
  json: unknown,
  rewrite: (text: string, role: TextRole) => string,
  rootPlace: Place = "data",
): Json | undefined {
  let collides = false;
  const rewritten = (value: Json, place: Place, role: TextRole): Json => {
    if (typeof value === "string") return rewrite(value, role);
    const child = (key: string, inner: Json): Json =>
      rewritten(inner, placeOf(place, key, inner), roleOf(place, key));
    if (Array.isArray(value)) return value.map((element, index) => child(String(index), element));
    if (!isRecord(value)) return value;
    const members = Object.entries(value).map(([key, inner]) => [
      rewrite(key, "identifier"),
      child(key, inner),
    ]);
    const object = Object.fromEntries(members);
    collides ||= Object.keys(object).length < members.length;
    return object;
  };
  const result = rewritten(json as Json, rootPlace, "prose");
  return collides ? undefined : result;
}
