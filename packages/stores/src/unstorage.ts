// unstorage has no locks or transactions: setting one key is the only thing that happens whole or not
// at all. So each write is one new key that is never changed, and the pins are those writes replayed.
import type { Pin, PinStore } from "@notdef/core";
import { explainFailure } from "./failure.ts";
import { applyChanges, NO_PINS, type PinChange, sealChange } from "./format.ts";
import { type Entry, readEntry, writeEntry } from "./unstorage/entry.ts";

/** The part of unstorage's `Storage` that is used, spelled out so that these types need no unstorage. */
type KeyValueStorage = {
  getKeys(base: string): Promise<string[]>;
  getItem(key: string): Promise<unknown>;
  setItem(key: string, value: string): Promise<void>;
};

type Log = { entries: Map<string, Entry>; pins: readonly Pin[] };

const BASE = "notdef:pins:";

/** Enough to hide a round trip, and too few to exhaust a pool or the open-file limit. */
const PARALLEL_READS = 32;

/** Pins in Redis, SQL or any other unstorage driver, for hosts on many machines. */
export function unstorageStore(storage: KeyValueStorage): PinStore {
  const fail = explainFailure(`The storage under "${BASE}"`);
  let last: Log = { entries: new Map(), pins: NO_PINS };
  let lastWrite: Promise<unknown> = Promise.resolve();

  async function readLog(): Promise<Log> {
    const known = last;
    const listed = new Set((await storage.getKeys(BASE)).map((key) => key.slice(BASE.length)));
    if (listed.size === known.entries.size && [...listed].every((name) => known.entries.has(name))) {
      return known;
    }

    const entries = new Map<string, Entry>();
    const load = async (name: string) => {
      const cached = listed.has(name) ? known.entries.get(name) : undefined;
      entries.set(name, cached ?? readEntry(name, await storage.getItem(BASE + name)));
    };
    // A listing is no snapshot: it can hold an entry and miss an earlier one that arrived while it ran.
    for (let wanted = [...listed]; wanted.length > 0; ) {
      while (wanted.length > 0) await Promise.all(wanted.splice(0, PARALLEL_READS).map(load));
      wanted = [...predecessors(entries)].filter((name) => !entries.has(name));
    }

    const inOrder = [...entries].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, entry]) => entry);
    last = { entries, pins: Object.freeze(applyChanges([], inOrder)) };
    return last;
  }

  async function append(change: PinChange): Promise<void> {
    const { entries } = await readLog();
    const earlier = predecessors(entries);
    const after = [...entries.keys()].filter((name) => !earlier.has(name)).sort();
    const { name, text } = writeEntry({ ...change, after });

    // What counts is whether it is there: a read-only driver reports success, and a lost reply failure.
    let refusal: unknown = new Error("its driver did not keep what was written");
    await storage.setItem(BASE + name, text).catch((error) => {
      refusal = error;
    });
    const stored = await storage.getItem(BASE + name);
    if (stored === null) throw refusal;
    readEntry(name, stored);
  }

  return {
    read: () => readLog().then(({ pins }) => pins, fail),

    async write(unchecked) {
      const change = sealChange(unchecked);
      const write = lastWrite.then(() => append(change)).catch(fail);
      lastWrite = write.catch(() => undefined);
      return write;
    },
  };
}

function predecessors(entries: Map<string, Entry>): Set<string> {
  return new Set([...entries.values()].flatMap(({ after }) => after));
}
