import { isRecord, type Json } from "../json/value.ts";
import { LIMITS } from "../limits.ts";
import { findConstraints } from "../schema/constraints.ts";
import { toolParts } from "../schema/place.ts";
import { isConcealed } from "../text/clean.ts";
import { isPlain } from "../text/reveal.ts";
import { seriousFirst } from "../text/severity.ts";
import { bounded, inspectText } from "./inspect.ts";
import { tooLarge } from "./snapshot.ts";
import { eachString } from "./strings.ts";
import type { Finding, ItemKind } from "./types.ts";
import { cueStemsIn, findWording } from "./wording.ts";

// A pass over the canonical text tells whether a walk could find anything. For most real tools it could not.
const MAY_CONSTRAIN = /"(?:default|enum|const|\$ref|\$dynamicRef)":/;

function mayBeMarked(canonical: string): boolean {
  return (
    /[^ -~]/.test(canonical) ||
    canonical.includes("     ") ||
    (canonical.includes("\\") && /\\[^n"\\]|(?:\\n {0,4}){5}/.test(canonical))
  );
}

function findInText(descriptor: Json, canonical: string, patterns: RegExp[]): Finding[] {
  const findings: Finding[] = [];
  const stems = cueStemsIn(canonical);
  const isSuspect = mayBeMarked(canonical);
  if (!isSuspect && stems.length + patterns.length === 0) return findings;
  eachString(descriptor, "descriptor", (text, role, locate) => {
    if (findings.length > LIMITS.itemFindings) return;
    const marked = isSuspect && !isPlain(text) ? inspectText(text, role, locate) : undefined;
    if (marked) findings.push(...marked);
    if (patterns.length > 0 || marked?.some(isConcealed) || stems.some((stem) => text.includes(stem))) {
      findings.push(...findWording(text, role, locate, patterns));
    }
  });
  return findings;
}

export function findAll(
  kind: ItemKind,
  descriptor: Json,
  canonical: string,
  patterns: RegExp[] = [],
): Finding[] {
  const inText = findInText(descriptor, canonical, patterns);
  if (inText.length > LIMITS.itemFindings) {
    return [tooLarge("<= 10,000 findings"), ...bounded(inText.sort(seriousFirst).slice(0, 100))];
  }
  if (kind !== "tool" || !isRecord(descriptor) || !MAY_CONSTRAIN.test(canonical)) return bounded(inText);
  const { definition, base, schemaKey } = toolParts(descriptor);
  return bounded(
    inText.concat(
      findConstraints(definition[schemaKey], `${base}/${schemaKey}`),
      // Nothing in an output schema is a parameter.
      findConstraints(descriptor.outputSchema, "/outputSchema").filter(({ kind }) => kind === "external-ref"),
    ),
  );
}
