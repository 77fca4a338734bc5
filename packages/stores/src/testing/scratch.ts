import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** A path in a folder of its own, which is gone when the test ends. */
export function scratchLockfile() {
  const folder = mkdtempSync(join(tmpdir(), "notdef-stores-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, "notdef.lock.json");
}
