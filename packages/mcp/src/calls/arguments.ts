import { isRecord } from "@notdef/core/internal";

/**
 * The allowed arguments, with their keys in the order that the client gave. The gate hands them back sorted,
 * and order can mean something to a server: it is how a sort on several fields is written, for one.
 */
export function inOrderOf<Value>(given: unknown, allowed: Value): Value {
  if (Array.isArray(allowed) && Array.isArray(given)) {
    return allowed.map((member, index) => inOrderOf(given[index], member)) as Value;
  }
  if (!isRecord(allowed) || !isRecord(given)) return allowed;
  const keys = new Set([
    ...Object.keys(given).filter((key) => Object.hasOwn(allowed, key)),
    ...Object.keys(allowed),
  ]);
  return Object.fromEntries(Array.from(keys, (key) => [key, inOrderOf(given[key], allowed[key])])) as Value;
}
