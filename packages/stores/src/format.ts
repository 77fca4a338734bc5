import { NotdefError, type Pin, type PinStore } from "@notdef/core";
import { checkPins, isRecord } from "@notdef/core/internal";

/** Every release must open every format that an earlier one wrote: see docs/pin-format.md. */
export const FORMAT = 1;

export type PinChange = Parameters<PinStore["write"]>[0];

export const NO_PINS: readonly Pin[] = Object.freeze([]);

/** What is wrong with stored data. `explainFailure` adds where it is kept. */
export const damaged = (reason: string): NotdefError =>
  new NotdefError("store-corrupt", `${reason} Restore the store, or delete it and decide again.`);

/** The lists of a stored record. A member that we don't know is refused, since a write would drop it. */
export function openRecord<List extends string>(record: unknown, lists: List[]): Record<List, unknown[]> {
  if (!isRecord(record) || !Number.isSafeInteger(record.format) || (record.format as number) < 1) {
    throw damaged("It does not say which format it is in.");
  }
  if (record.format !== FORMAT) {
    throw new NotdefError(
      "store-newer",
      `It is in format ${record.format}, and this notdef reads ${FORMAT}. Upgrade notdef to open it.`,
    );
  }
  if (
    Object.keys(record).length !== lists.length + 1 ||
    !lists.every((list) => Array.isArray(record[list]))
  ) {
    throw damaged(`It must hold these and nothing else: format, ${lists.join(", ")}.`);
  }
  return record as Record<List, unknown[]>;
}

/** Checked, and frozen so that one array can be handed to every reader. */
export function sealPins(values: unknown[]): readonly Pin[] {
  const byId = new Map<string, Pin>();
  for (const pin of checkPins(values)) {
    if (byId.has(pin.id)) throw damaged(`There are two pins for "${pin.name}" of ${pin.origin}.`);
    byId.set(pin.id, Object.freeze(pin));
  }
  return Object.freeze([...byId.values()]);
}

/** A private copy, checked first: one bad pin, once written, would make the whole store unreadable. */
export function sealChange({ put, remove }: PinChange): PinChange {
  return { put: [...sealPins(put)], remove: [...remove] };
}

export function applyChanges(pins: readonly Pin[], changes: PinChange[]): Pin[] {
  const byId = new Map(pins.map((pin) => [pin.id, pin]));
  for (const { put, remove } of changes) {
    for (const id of remove) byId.delete(id);
    for (const pin of put) byId.set(pin.id, pin);
  }
  return [...byId.values()];
}
