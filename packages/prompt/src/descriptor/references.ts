import type { Json } from "@notdef/core";
import { isRecord, resolverFor } from "@notdef/core/internal";
import { childrenOf, eachField, type Field } from "./field.ts";

export type References = {
  /** The element id of each schema that something refers to. */
  ids: Map<Json, string>;
  /** For each schema with a local `$ref`, the id of its target. */
  targets: Map<Json, string>;
};

export function findReferences(descriptor: Field, idPrefix: string): References {
  const references: References = { ids: new Map(), targets: new Map() };
  for (const root of descriptor.place === "descriptor" ? childrenOf(descriptor) : []) {
    if (root.place !== "schema" || !isRecord(root.value)) continue;
    const resolve = resolverFor(root.value);
    eachField(root, ({ value, place }) => {
      const target = place === "schema" && isRecord(value) ? resolve(value.$ref)?.schema : undefined;
      if (!target) return;
      const id = references.ids.get(target) ?? `${idPrefix}ref${references.ids.size}`;
      references.ids.set(target, id);
      references.targets.set(value, id);
    });
  }
  return references;
}
