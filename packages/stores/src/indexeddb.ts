import type { Pin, PinStore } from "@notdef/core";
import { createStore, promisifyRequest } from "idb-keyval";
import { explainFailure } from "./failure.ts";
import { applyChanges, FORMAT, NO_PINS, openRecord, type PinChange, sealChange, sealPins } from "./format.ts";

/** All the pins, in one record. */
const RECORD = "record";
/** Replaced by every write, so that a reader can tell that nothing changed without loading the record. */
const REVISION = "revision";

async function loadPins(store: IDBObjectStore): Promise<readonly Pin[]> {
  if ((await promisifyRequest(store.count())) === 0) return NO_PINS;
  return sealPins(openRecord(await promisifyRequest(store.get(RECORD)), ["pins"]).pins);
}

/** Pins in the browser, shared by every tab of one origin. Nothing is opened until it is first used. */
export function indexedDbStore(name = "notdef"): PinStore {
  const transact = createStore(name, "pins");
  const fail = explainFailure(`The IndexedDB database "${name}"`);
  const openChannel = () => new BroadcastChannel(`notdef:${name}`);
  let last: { revision: unknown; pins: readonly Pin[] } | undefined;

  async function readPins(): Promise<readonly Pin[]> {
    return transact("readonly", async (store) => {
      const revision = await promisifyRequest(store.get(REVISION));
      if (last && revision !== undefined && revision === last.revision) return last.pins;
      last = { revision, pins: await loadPins(store) };
      return last.pins;
    });
  }

  // The browser runs one writing transaction at a time, across tabs too.
  async function commit(change: PinChange): Promise<void> {
    await transact("readwrite", async (store) => {
      store.put({ format: FORMAT, pins: applyChanges(await loadPins(store), [change]) }, RECORD);
      store.put(crypto.getRandomValues(new Uint32Array(4)).join("-"), REVISION);
      return promisifyRequest(store.transaction);
    });
  }

  return {
    read: () => readPins().catch(fail),

    async write(change) {
      await commit(sealChange(change)).catch(fail);
      const channel = openChannel();
      channel.postMessage("changed");
      channel.close();
    },

    subscribe(listener) {
      // An open channel would keep alive a server that only renders the page.
      if (typeof indexedDB === "undefined") return () => undefined;
      const channel = openChannel();
      channel.onmessage = () => listener();
      return () => channel.close();
    },
  };
}
