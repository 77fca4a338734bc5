import type { Json } from "@notdef/core";
import { clean, isRecord, member, placeOf, pointerKeys, pointerTo, roleOf } from "@notdef/core/internal";
import type { TextRole } from "../text/role.ts";

/** What a value is to the descriptor around it, such as a schema or a literal. */
export type Place = ReturnType<typeof placeOf>;

/** A delivered value, with what a view needs to know about it. */
export type Field = {
  key: string;
  value: Json;
  /** The key and value that the server sent in its place. */
  sentKey: string;
  sent: Json | undefined;
  /** Into the received descriptor, as findings are. */
  path: string;
  place: Place;
  role: TextRole;
};

export function rootField(value: Json, place: Place = "descriptor", sent: Json = value): Field {
  const role = place === "literal" ? "identifier" : "prose";
  return { key: "", sentKey: "", value, sent, path: "", place, role };
}

export const isContainer = (value: unknown): value is object => typeof value === "object" && value !== null;

function childOf({ sent, path, place }: Field, key: string, value: Json, sentKey = key): Field {
  return {
    key,
    value,
    sentKey,
    sent: member(sent, sentKey),
    path: pointerTo(path, sentKey),
    place: placeOf(place, key, value),
    role: roleOf(place, key),
  };
}

export function childrenOf(field: Field): Field[] {
  const { value, sent } = field;
  if (!isContainer(value)) return [];
  const sentKeys =
    isRecord(sent) && sent !== value
      ? Object.keys(sent).filter((key) => member(value, key) === undefined)
      : [];
  const beforeCleaning = new Map(
    sentKeys.flatMap((key) =>
      (["strip", "replace"] as const).map((mode) => [clean(key, mode, "identifier"), key]),
    ),
  );
  return Object.entries(value).map(([key, child]) =>
    childOf(field, key, child, member(sent, key) === undefined ? beforeCleaning.get(key) : key),
  );
}

/** The field at a pointer. One that is not there has the value `null`, and still its place and role. */
export function fieldAt(root: Field, pointer: string): Field {
  return pointerKeys(pointer).reduce(
    (parent, key) => childOf(parent, key, member(parent.value, key) ?? null),
    root,
  );
}

/** Visits a field and all that it holds, parents first. */
export function eachField(field: Field, visit: (field: Field) => void): void {
  visit(field);
  for (const child of childrenOf(field)) eachField(child, visit);
}
