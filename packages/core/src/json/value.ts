export type Json = null | boolean | number | string | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

export function isRecord(value: Json | undefined): value is JsonObject;
export function isRecord(value: unknown): value is Record<string, unknown>;
export function isRecord(value: unknown): boolean {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function parse(canonical: string): Json {
  return JSON.parse(canonical);
}

/** A member that the value itself has. Plain indexing would also find `constructor` and `__proto__`. */
export function member(value: unknown, key: string): Json | undefined {
  if (typeof value !== "object" || value === null || !Object.hasOwn(value, key)) return undefined;
  return Array.isArray(value) && key === "length" ? undefined : (value as JsonObject)[key];
}

/** A deep copy of plain data. Strings are immutable, so they are shared and cost nothing. */
export function copy<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copy) as Value;
  // Spreading defines members, so it keeps one named __proto__; assigning then finds that member.
  const copied = { ...value };
  for (const key in copied) copied[key] = copy(copied[key]);
  return copied;
}
