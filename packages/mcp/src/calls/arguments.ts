import { isRecord } from "@notdef/core/internal";
import type { Fields } from "../wire/message.ts";

/**
 * The allowed arguments, with their keys in the order that the client gave. The gate hands them back sorted,
 * and order can mean something to a server: it is how a sort on several fields is written, for one.
 */
export function inOrderOf<Value>(given: unknown, allowed: Value): Value {
  if (Array.isArray(allowed) && Array.isArray(given)) {
    return allowed.map((member, index) => inOrderOf(given[index], member)) as Value;
  }
  // Assigning to that key would set the prototype.
  if (!isRecord(allowed) || !isRecord(given) || Object.hasOwn(allowed, "__proto__")) return allowed;
  const ordered: Fields = {};
  for (const key in given)
    if (Object.hasOwn(allowed, key)) ordered[key] = inOrderOf(given[key], allowed[key]);
  for (const key in allowed) if (!Object.hasOwn(ordered, key)) ordered[key] = allowed[key];
  return ordered as Value;
}
