import type { PinStore } from "@notdef/core";
import { createMemoryStore } from "@notdef/core/internal";
import { sealChange } from "./pins/change.ts";

/** Pins that last as long as the process or page. Several consents can share one store. */
export function memoryStore(): PinStore {
  const store = createMemoryStore();
  return { ...store, write: async (change) => store.write(sealChange(change)) };
}
