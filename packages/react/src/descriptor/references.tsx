import { eachObject, isRecord, type Json, resolverFor } from "@notdef/core/internal";
import type { MouseEvent, ReactElement } from "react";
import { useMessages } from "../appearance.tsx";

export type References = {
  /** The element id of each schema that something refers to. */
  ids: Map<Json, string>;
  /** For each schema with a local `$ref`, the id of its target. */
  targets: Map<Json, string>;
};

export function findReferences(descriptor: Json, idPrefix: string): References {
  const references: References = { ids: new Map(), targets: new Map() };
  if (!isRecord(descriptor)) return references;
  for (const root of [descriptor.inputSchema, descriptor.input_schema, descriptor.outputSchema]) {
    if (!isRecord(root)) continue;
    const resolve = resolverFor(root);
    eachObject(root, "schema", (schema, place) => {
      const target = place === "schema" ? resolve(schema.$ref)?.schema : undefined;
      if (!target) return;
      const id = references.ids.get(target) ?? `${idPrefix}ref${references.ids.size}`;
      references.ids.set(target, id);
      references.targets.set(schema, id);
    });
  }
  return references;
}

/** A button, not a link: it must not change the host's URL. */
export function FollowReference({ id }: { id: string }): ReactElement {
  const t = useMessages();
  const follow = (event: MouseEvent): void => {
    const root = event.currentTarget.getRootNode() as Document;
    root.getElementById(id)?.focus();
  };
  return (
    <button type="button" className="notdef-link" onClick={follow}>
      {t["fields.follow"]}
    </button>
  );
}
