import { resolve } from "node:path";
import type { PinStore } from "@notdef/core";
import { explainFailure } from "./failure.ts";
import { applyChanges, type PinChange, sealChange } from "./format.ts";
import { createReader } from "./lockfile/reader.ts";
import { rewriteFile } from "./lockfile/rewrite.ts";
import { formatLockfile, parseLockfile } from "./lockfile/text.ts";

const POLL_MS = 250;

/** Pins in one JSON file that is fit to commit. Any number of processes on one machine can share it. */
export function lockfileStore(path: string): PinStore {
  const file = resolve(path);
  const readPins = createReader(file);
  const fail = explainFailure(`The lockfile ${file}`);
  let lastWrite: Promise<unknown> = Promise.resolve();

  function commit(change: PinChange): Promise<void> {
    return rewriteFile(file, () => formatLockfile(applyChanges(readPins({ trustStats: false }), [change])));
  }

  /** The same value for as long as nothing changes. */
  function observe(): unknown {
    try {
      return readPins();
    } catch (error) {
      return String(error);
    }
  }

  return {
    async read() {
      try {
        return readPins();
      } catch (error) {
        return fail(error);
      }
    },

    async write(unchecked) {
      const change = sealChange(unchecked);
      // Never write what could not be read back.
      parseLockfile(formatLockfile(change.put));
      const write = lastWrite.then(() => commit(change)).catch(fail);
      lastWrite = write.catch(() => undefined);
      return write;
    },

    // Polls, since watchers lose a file that is replaced, and cannot watch one that is absent.
    subscribe(listener) {
      let seen = observe();
      const timer = setInterval(() => {
        const previous = seen;
        seen = observe();
        if (seen !== previous) listener();
      }, POLL_MS);
      timer.unref();
      return () => clearInterval(timer);
    },
  };
}
