import { isRecord, type Json } from "../json/value.ts";
import { resolverFor, walkSchema } from "../schema/walk.ts";
import type { Finding } from "./types.ts";

const CALLED_OUT = [
  ["default", "default"],
  ["enum", "enum"],
  ["const", "enum"],
] as const;

/** Each `default`, `enum` and `const` with the parameter that it belongs to, and each reference that leaves the schema. */
export function findConstraints(root: Json | undefined, base: string): Finding[] {
  const findings: Finding[] = [];
  if (!isRecord(root)) return findings;
  walkSchema({ schema: root, path: "", parameter: "", argument: undefined }, resolverFor(root), (reached) => {
    const { schema, path, parameter } = reached;
    for (const [keyword, kind] of CALLED_OUT) {
      if (schema[keyword] === undefined) continue;
      const finding: Finding = { path: `${base}${path}/${keyword}`, kind, severity: "note" };
      if (parameter) finding.parameter = parameter;
      findings.push(finding);
    }
    for (const keyword of ["$ref", "$dynamicRef"]) {
      const reference = schema[keyword];
      if (typeof reference !== "string" || reference.startsWith("#")) continue;
      findings.push({ path: `${base}${path}/${keyword}`, kind: "external-ref", severity: "warning" });
    }
  });
  return findings;
}
