import { existsSync, readFileSync } from "node:fs";
import { expect } from "vitest";

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // In a container, nobody may be there to reap an orphan that has ended.
    return !existsSync("/proc") || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

/** Checks that each process that the scripted server logged is gone. */
export async function expectNoServerLeft(stderr) {
  const pids = /pids ([\d ]+)\./.exec(stderr)[1].split(" ").map(Number);
  await expect.poll(() => pids.filter(isRunning)).toEqual([]);
}
