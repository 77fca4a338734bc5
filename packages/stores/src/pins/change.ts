import { NotdefError, type Pin, type PinChange } from "@notdef/core";
import { checkPins } from "@notdef/core/internal";
import { damaged } from "./format.ts";

export type SealedChange = Required<PinChange>;

export const NO_PINS: readonly Pin[] = Object.freeze([]);

/** What a change's `expect` names. It differs whenever the pin does. */
export const stampOf = (pin: Pin): string => pin.seal ?? pin.checksum;

export const conflict = (): NotdefError =>
  new NotdefError("store-conflict", "Another writer has changed a pin since it was read. Read it again.");

function freeze<Value>(value: Value): Value {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(freeze);
  return Object.freeze(value);
}

/**
 * Checked, and frozen so that one array can be handed to every reader. A pin that is among the `known`
 * stays the same object, which spares a consent checking it again.
 */
export function sealPins(values: unknown[], known: readonly Pin[] = NO_PINS): readonly Pin[] {
  const twins = new Map(known.map((pin) => [stampOf(pin), pin]));
  const byId = new Map<string, Pin>();
  for (const pin of checkPins(values)) {
    if (byId.has(pin.id)) throw damaged(`There are two pins for "${pin.name}" of ${pin.origin}.`);
    byId.set(pin.id, twins.get(stampOf(pin)) ?? freeze(pin));
  }
  return Object.freeze([...byId.values()]);
}

/** A private copy, checked first: one bad pin, once written, would make the whole store unreadable. */
export function sealChange({ put, remove, expect }: PinChange): SealedChange {
  return { put: [...sealPins(put)], remove: [...remove], expect: { ...expect } };
}

/** The ids whose pins are not what a writer read. */
export function unexpected(pins: ReadonlyMap<string, Pin>, expect: SealedChange["expect"]): string[] {
  return Object.keys(expect).filter((id) => {
    const pin = pins.get(id);
    return (pin ? stampOf(pin) : null) !== expect[id];
  });
}

/** The pins after a change. Throws if they are not what its writer read. */
export function applyChange(pins: readonly Pin[], { put, remove, expect }: SealedChange): readonly Pin[] {
  const byId = new Map(pins.map((pin) => [pin.id, pin]));
  if (unexpected(byId, expect).length > 0) throw conflict();
  for (const id of remove) byId.delete(id);
  for (const pin of put) byId.set(pin.id, pin);
  return Object.freeze([...byId.values()]);
}

/** A store's `write`: each change is checked when it is given, and committed after those given before it. */
export function writeInOrder(
  commit: (change: SealedChange) => Promise<void>,
): (change: PinChange) => Promise<void> {
  let last: Promise<unknown> = Promise.resolve();
  return async (unchecked) => {
    const change = sealChange(unchecked);
    const write = last.then(() => commit(change));
    last = write.catch(() => undefined);
    return write;
  };
}
