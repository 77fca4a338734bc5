import type { Json } from "@notdef/core";
import { isRecord } from "@notdef/core/internal";
import type { Place } from "./field.ts";
import { childrenOf, type Field, isContainer } from "./field.ts";

const isEmpty = (container: object): boolean => Object.keys(container).length === 0;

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

export function inReadingOrder(parent: Field): Field[] {
  const { place } = parent;
  const members = childrenOf(parent);
  if (Array.isArray(parent.value)) return members;
  const leading = LEADING[place] ?? [];
  const rank = ({ key, value }: Field): number => {
    if (leading.includes(key)) return leading.indexOf(key) - leading.length;
    if (place === "schema" && TRAILING.includes(key)) return 2 + TRAILING.indexOf(key);
    return place === "parameters" || place === "schemas" || isCompact(value) ? 0 : 1;
  };
  return members.toSorted((a, b) => rank(a) - rank(b));
}

export const isProse = (value: Json): boolean => typeof value === "string" && value.trim() !== "";

const EMBEDDED_DATA = /^data:[\w.+-]{1,20}\/[\w.+-]{1,20};base64,[A-Za-z0-9+/=]{200,}$/;

/** Such as an icon. It is long, and there is nothing in it to read. */
export const isEmbeddedData = (value: Json): boolean =>
  typeof value === "string" && EMBEDDED_DATA.test(value);

export type Styling =
  | "prose"
  | "type"
  | "parameters"
  | "parameter"
  | "default"
  | "enum"
  | "const"
  | "required"
  | "compact"
  | "nested";

export function stylingOf({ key, sentKey, value }: Field, parent: Place): Styling {
  if (parent === "parameters") return "parameter";
  // A key that was cleaned is spelled out, so that what it lost can be seen.
  if (sentKey !== key) return "nested";
  if (key === "description" && isProse(value) && ["descriptor", "schema", "argument"].includes(parent))
    return "prose";
  if (parent === "schema") {
    if (key === "type" && typeof value === "string" && /^[a-z]{1,7}$/.test(value)) return "type";
    if (key === "properties" && isRecord(value) && !isCompact(value)) return "parameters";
    if (key === "default" || key === "const") return key;
    // These words introduce a list, which then needs no brackets.
    if ((key === "enum" || key === "required") && Array.isArray(value) && value.length > 0) return key;
  }
  return isCompact(value) ? "compact" : "nested";
}
