import { findConstraints } from "../findings/constraints.ts";
import { bounded, inspectText } from "../findings/inspect.ts";
import { eachString } from "../findings/strings.ts";
import type { Finding } from "../findings/types.ts";
import { cueStemsIn, findWording } from "../findings/wording.ts";
import { isRecord, type Json } from "../json/value.ts";
import { LIMITS } from "../limits.ts";
import { ReachFinder } from "../reach/find.ts";
import type { ItemKind } from "../schema/item-kind.ts";
import { toolParts } from "../schema/place.ts";
import { clean, isConcealed } from "../text/clean.ts";
import { hasOnlyPlainCharacters, isPlain } from "../text/reveal.ts";
import { seriousFirst } from "../text/severity.ts";
import { tooLarge } from "./snapshot.ts";

// A pass over the canonical text tells whether a walk could find anything. For most real tools it could not.
const MAY_CONSTRAIN = /"(?:default|enum|const|\$ref|\$dynamicRef)":/;
const ESCAPED_CONTROL_OR_BLANK_LINES = /\\(?:[^n"\\]|n(?: {0,4}\\n){4})/;

function mayBeMarked(canonical: string): boolean {
  if (!hasOnlyPlainCharacters(canonical) || canonical.includes("     ")) return true;
  return canonical.includes("\\") && ESCAPED_CONTROL_OR_BLANK_LINES.test(canonical);
}

function findInText(descriptor: Json, canonical: string, isSuspect: boolean, patterns: RegExp[]): Finding[] {
  const findings: Finding[] = [];
  const stems = cueStemsIn(canonical);
  if (!isSuspect && stems.length + patterns.length === 0) return findings;
  eachString(descriptor, "descriptor", (text, role, locate) => {
    if (findings.length > LIMITS.itemFindings) return;
    let cleaned = text;
    if (isSuspect && !isPlain(text)) {
      const marked = inspectText(text, role, locate);
      findings.push(...marked);
      // A word that an invisible character breaks up is whole again in the cleaned form.
      if (marked.some(isConcealed)) cleaned = clean(text, "strip", role);
    }
    if (
      cleaned !== text ||
      patterns.length > 0 ||
      (stems.length > 0 && stems.some((stem) => text.includes(stem)))
    ) {
      findings.push(...findWording([...new Set([text, cleaned])], locate, patterns));
    }
  });
  return findings;
}

export function findAll(
  kind: ItemKind,
  descriptor: Json,
  canonical: string,
  { patterns = [], reach = new ReachFinder() }: { patterns?: RegExp[]; reach?: ReachFinder } = {},
): Finding[] {
  const isSuspect = mayBeMarked(canonical);
  const marked = findInText(descriptor, canonical, isSuspect, patterns);
  if (marked.length > LIMITS.itemFindings) {
    return [tooLarge("<= 10,000 findings"), ...bounded(marked.sort(seriousFirst).slice(0, 100))];
  }
  const inText = marked.concat(reach.find(descriptor, "descriptor", !isSuspect));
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
