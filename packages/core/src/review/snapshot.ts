import { NotdefError } from "../error.ts";
import { canonicalize, type Refusal, writeCanonical } from "../json/canonicalize.ts";
import { byteLength } from "../json/digest.ts";
import { excerptOf } from "../json/excerpt.ts";
import { LIMITS } from "../limits.ts";
import type { Finding, ItemKind } from "./types.ts";
import { invalid } from "./validate.ts";

/** The one reading of a descriptor. All that follows is derived from `canonical`, never from the server's object. */
export type Snapshot = {
  kind: ItemKind;
  canonical: string;
  /** Counted toward the listing's limit. */
  bytes: number;
  /** Set when the descriptor has no canonical form within the limits. `canonical` is then an excerpt. */
  fault?: Finding;
};

const ITEM_LIMITS = { depth: LIMITS.depth, chars: LIMITS.itemBytes };

export function takeSnapshot(kind: ItemKind, descriptor: unknown): Snapshot {
  let refusal: Refusal;
  try {
    const canonical = writeCanonical(descriptor, ITEM_LIMITS);
    const bytes = byteLength(canonical);
    if (bytes <= LIMITS.itemBytes) return { kind, canonical, bytes };
    refusal = { problem: "size", path: "", charsSeen: bytes };
  } catch (error) {
    if (!(error instanceof NotdefError)) throw error;
    refusal = error.cause as Refusal;
  }
  const canonical = canonicalize(excerptOf(descriptor));
  return { kind, canonical, bytes: Math.max(refusal.charsSeen, canonical.length), fault: faultOf(refusal) };
}

function faultOf({ problem, path }: Refusal): Finding {
  if (problem === "value") return invalid(path, "JSON");
  const [expected, message] =
    problem === "depth"
      ? [`<= ${LIMITS.depth} levels`, `The definition is nested more than ${LIMITS.depth} levels deep.`]
      : ["<= 1 MiB", "The definition is larger than 1 MiB."];
  return { path: "", kind: "too-large", severity: "danger", expected, message };
}
