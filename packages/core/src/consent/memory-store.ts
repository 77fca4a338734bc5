import type { Pin } from "../review/types.ts";
import { createListeners } from "./listeners.ts";
import type { PinStore } from "./types.ts";

export function createMemoryStore(initial: readonly Pin[] = []): PinStore {
  const stored = new Map<string, Pin>();
  const listeners = createListeners();
  let snapshot: readonly Pin[] = [];

  const apply = (put: readonly Pin[], remove: string[]): void => {
    for (const id of remove) stored.delete(id);
    for (const pin of put) stored.set(pin.id, Object.freeze({ ...pin }));
    snapshot = Object.freeze([...stored.values()]);
  };
  apply(initial, []);

  return {
    read: async () => snapshot,
    write: async ({ put, remove }) => {
      apply(put, remove);
      listeners.notify();
    },
    subscribe: listeners.subscribe,
  };
}
