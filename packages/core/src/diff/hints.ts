import { isRecord, type Json, member } from "../json/value.ts";
import type { ChangeReason } from "./types.ts";

// What the protocol says a missing hint means. Spelling one out changes nothing.
const HINT_DEFAULTS = {
  readOnlyHint: false,
  destructiveHint: true,
  idempotentHint: false,
  openWorldHint: true,
};

/** By the path of each change that would hold a changed hint. */
export function hintReasons(before: Json | undefined, after: Json | undefined): Map<string, ChangeReason> {
  const [old, current] = [before, after].map((tool) => {
    const annotations = member(tool, "annotations");
    return { ...HINT_DEFAULTS, ...(isRecord(annotations) && annotations) };
  }) as [typeof HINT_DEFAULTS, typeof HINT_DEFAULTS];
  const destroys = (hints: typeof HINT_DEFAULTS): boolean => !hints.readOnlyHint && hints.destructiveHint;
  const turnedDestructive = destroys(current) && !destroys(old);

  const reasons = new Map<string, ChangeReason>();
  for (const hint of ["openWorldHint", "idempotentHint", "destructiveHint", "readOnlyHint"] as const) {
    if (old[hint] === current[hint]) continue;
    const reason =
      turnedDestructive && (hint === "readOnlyHint" || hint === "destructiveHint") ? "destructive" : "hint";
    reasons.set(`/annotations/${hint}`, reason).set("/annotations", reason).set("", reason);
  }
  return reasons;
}
