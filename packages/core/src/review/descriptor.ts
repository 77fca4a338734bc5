import { digestOf } from "../json/digest.ts";
import { isRecord, type Json, parse } from "../json/value.ts";
import type { ItemKind } from "../schema/item-kind.ts";
import { toolParts } from "../schema/place.ts";
import type { Form } from "./types.ts";

export function formOf(canonical: string): Form {
  return { canonical, digest: digestOf(canonical) };
}

/** An item's name, or "" if it has none. */
export function nameOf(kind: ItemKind, descriptor: Json): string {
  if (kind === "instructions") return kind;
  if (!isRecord(descriptor)) return "";
  const { name } = kind === "tool" ? toolParts(descriptor).definition : descriptor;
  return typeof name === "string" ? name : "";
}

export function inputSchemaOf(canonical: string): Json | undefined {
  const tool = parse(canonical);
  if (!isRecord(tool)) return undefined;
  const { definition, schemaKey } = toolParts(tool);
  return definition[schemaKey];
}
