import {
  clean,
  isPlain,
  isRecord,
  type Json,
  member,
  type Place,
  placeOf,
  pointerTo,
  roleOf,
  type TextRole,
} from "@notdef/core/internal";

/** A delivered value, with what the Fields view needs to know about it. */
export type FieldNode = {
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

export function childrenOf({ value, sent, path, place }: FieldNode): FieldNode[] {
  const sentKeys = isRecord(sent) && sent !== value ? Object.keys(sent).filter((key) => !isPlain(key)) : [];
  const beforeCleaning = new Map(
    sentKeys.flatMap((key) =>
      (["strip", "replace"] as const).map((mode) => [clean(key, mode, "identifier"), key]),
    ),
  );
  return Object.entries(value as Record<string, Json>).map(([key, child]) => {
    const sentKey = member(sent, key) === undefined ? (beforeCleaning.get(key) ?? key) : key;
    return {
      key,
      value: child,
      sentKey,
      sent: member(sent, sentKey),
      path: pointerTo(path, sentKey),
      place: placeOf(place, key, child),
      role: roleOf(place, key),
    };
  });
}

export const isContainer = (value: Json): boolean => typeof value === "object" && value !== null;

const isEmpty = (container: Json): boolean => Object.keys(container as object).length === 0;

/** Whether a value is small and flat enough to share a line with its key. */
export function isCompact(value: Json): boolean {
  if (typeof value === "string") return value.length <= 80 && !value.includes("\n");
  if (Array.isArray(value))
    return value.every((element) => (isContainer(element) ? isEmpty(element) : isCompact(element)));
  return !isRecord(value) || isEmpty(value);
}

const heights = new WeakMap<object, number>();

/** A guess in pixels, for what has not been rendered yet. */
export function heightOfValue(value: Json): number {
  if (typeof value !== "object" || value === null)
    return 10 + (typeof value === "string" ? value.length / 4 : 0);
  let height = heights.get(value);
  if (height === undefined) {
    height = Object.values(value).reduce<number>((total, child) => total + heightOfValue(child), 16);
    heights.set(value, height);
  }
  return height;
}

// As API documentation would order them. Members that are not named keep their place in between.
const LEADING: Partial<Record<Place, string[]>> = {
  descriptor: ["description", "uriTemplate", "arguments", "inputSchema", "outputSchema", "annotations"],
  schema: ["type", "$ref", "description", "default", "enum", "const"],
  argument: ["name", "required", "description"],
};
const TRAILING = [
  "items",
  "properties",
  "required",
  "additionalProperties",
  "$schema",
  "$defs",
  "definitions",
];

export function inReadingOrder(members: FieldNode[], place: Place): FieldNode[] {
  const leading = LEADING[place] ?? [];
  const rank = ({ key, value }: FieldNode): number => {
    if (leading.includes(key)) return leading.indexOf(key) - leading.length;
    if (place === "schema" && TRAILING.includes(key)) return 2 + TRAILING.indexOf(key);
    return place === "parameters" || place === "schemas" || isCompact(value) ? 0 : 1;
  };
  return members.toSorted((a, b) => rank(a) - rank(b));
}
