import { canonicalize } from "@notdef/core";
import { digestOf, escapeNonAscii } from "@notdef/core/internal";
import { damaged, FORMAT, openRecord, type PinChange, sealPins } from "../format.ts";

/** One write. `after` names the latest entries that its writer had seen, so that a lost one is noticed. */
export type Entry = PinChange & { after: string[] };

const NAME = /^\d{10}-[\da-f]{64}$/;

const isName = (value: unknown): value is string => typeof value === "string" && NAME.test(value);

/**
 * A name is a count that exceeds those in `after`, then a digest of the entry. Sorted, names give every
 * reader the same order, in which a write follows all that had finished before it began.
 */
export function writeEntry({ after, put, remove }: Entry): { name: string; text: string } {
  const canonical = canonicalize({ format: FORMAT, after, put, remove });
  const count = 1 + Math.max(0, ...after.map((name) => Number.parseInt(name, 10)));
  const name = `${String(count).padStart(10, "0")}-${digestOf(canonical).slice("sha256:".length)}`;
  return { name, text: escapeNonAscii(canonical) };
}

/** `value` is as unstorage returns it: parsed if it was JSON, and null if it is absent. */
export function readEntry(name: string, value: unknown): Entry {
  if (value === null) throw damaged(`Its entry ${name} is missing.`);
  if (typeof value === "string") throw damaged(`Its entry ${name} is empty or cut short.`);
  const { after, put, remove } = openRecord(value, ["after", "put", "remove"]);
  if (after.every(isName) && remove.every((id) => typeof id === "string")) {
    const entry = { after, put: [...sealPins(put)], remove };
    if (writeEntry(entry).name === name) return entry;
  }
  throw damaged(`Its entry ${name} has been altered.`);
}
