import { resolve } from "node:path";
import type { PinStore } from "@notdef/core";
import { createReader } from "./lockfile/reader.ts";
import { rewriteFile } from "./lockfile/rewrite.ts";
import { formatLockfile, parseLockfile } from "./lockfile/text.ts";
import { applyChange, type SealedChange, writeInOrder } from "./pins/change.ts";
import { explainFailure } from "./pins/failure.ts";

const POLL_MS = 250;

/** Pins in one JSON file that is fit to commit. Any number of processes on one machine can share it. */
export function lockfileStore(path: string): PinStore {
  const file = resolve(path);
  const reader = createReader(file);
  const fail = explainFailure(`The lockfile ${file}`);

  async function commit(change: SealedChange): Promise<void> {
    // Never write what could not be read back.
    parseLockfile(formatLockfile(change.put));
    await rewriteFile(file, () => {
      const pins = applyChange(reader.read({ trustStats: false }), change);
      const bytes = Buffer.from(formatLockfile(pins));
      reader.expect(bytes, pins);
      return bytes;
    }).catch(fail);
  }

  /** The same value for as long as nothing changes. */
  function observe(): unknown {
    try {
      return reader.read();
    } catch (error) {
      return String(error);
    }
  }

  return {
    async read() {
      try {
        return reader.read();
      } catch (error) {
        return fail(error);
      }
    },

    write: writeInOrder(commit),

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
