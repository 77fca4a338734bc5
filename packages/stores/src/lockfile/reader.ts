import { readFileSync, type Stats, statSync } from "node:fs";
import type { Pin } from "@notdef/core";
import { NO_PINS } from "../format.ts";
import { parseLockfile } from "./text.ts";

const sameStats = (a: Stats | undefined, b: Stats | undefined): boolean =>
  a?.ino === b?.ino && a?.size === b?.size && a?.mtimeMs === b?.mtimeMs && a?.ctimeMs === b?.ctimeMs;

/**
 * Two writes within one tick of the file system's clock can leave the same stats, so stats vouch for the
 * contents only once that tick is over. Ticks are a few milliseconds, or up to 2 s where times are whole.
 */
function hasSettled({ ctimeMs }: Stats): boolean {
  return Date.now() - ctimeMs > (ctimeMs % 1000 === 0 ? 3000 : 50);
}

/** Synchronous, because a stat on this thread costs a fraction of a trip through the thread pool. */
export function createReader(path: string): (options?: { trustStats: boolean }) => readonly Pin[] {
  let last: { bytes: Buffer; pins: readonly Pin[]; stats?: Stats } | undefined;

  return ({ trustStats } = { trustStats: true }) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return NO_PINS;
    if (trustStats && last && sameStats(last.stats, stats)) return last.pins;
    if (!stats.isFile()) throw new Error("it is not a file");

    const settled = hasSettled(stats);
    const bytes = readFileSync(path);
    const pins = last?.bytes.equals(bytes) ? last.pins : parseLockfile(bytes.toString("utf8"));
    last = { bytes, pins, stats: settled ? stats : undefined };
    return pins;
  };
}
