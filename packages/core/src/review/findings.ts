import { isRecord, type Json } from "../json/value.ts";
import { findConstraints } from "../schema/constraints.ts";
import { toolParts } from "../schema/place.ts";
import { bounded, inspectJson } from "./inspect.ts";
import type { Finding, ItemKind } from "./types.ts";
import { findWording, mayHoldCue } from "./wording.ts";

// One pass over the canonical text tells whether a walk could find anything. For most real tools it could not.
const MAY_BE_MARKED = /[^ -~]|\\[^n"\\]|(?: |\\n){5}/;
const MAY_CONSTRAIN = /"(?:default|enum|const|\$ref|\$dynamicRef)":/;

export function findAll(
  kind: ItemKind,
  descriptor: Json,
  canonical: string,
  patterns: RegExp[] = [],
): Finding[] {
  let findings = MAY_BE_MARKED.test(canonical) ? inspectJson(descriptor, "descriptor") : [];
  if (patterns.length > 0 || mayHoldCue(canonical))
    findings = findings.concat(findWording(descriptor, patterns));
  if (kind === "tool" && isRecord(descriptor) && MAY_CONSTRAIN.test(canonical)) {
    const { definition, base, schemaKey } = toolParts(descriptor);
    findings = findings.concat(
      findConstraints(definition[schemaKey], `${base}/${schemaKey}`),
      // Nothing in an output schema is a parameter.
      findConstraints(descriptor.outputSchema, "/outputSchema").filter(({ kind }) => kind === "external-ref"),
    );
  }
  return bounded(findings);
}
