import { NotdefError } from "../error.ts";
import type { Finding } from "../findings/types.ts";
import { canonicalize, capture, type Refusal } from "../json/canonicalize.ts";
import { fitsInBytes } from "../json/digest.ts";
import { excerptOf } from "../json/excerpt.ts";
import { type Json, parse } from "../json/value.ts";
import { LIMITS } from "../limits.ts";
import type { ItemKind } from "../schema/item-kind.ts";
import { invalid } from "./validate.ts";

/** The one reading of a descriptor. All that follows is derived from it, never from the server's object. */
export type Snapshot = {
  kind: ItemKind;
  canonical: string;
  value: Json;
  /** At least this many bytes count toward the listing's limit. */
  chars: number;
  /** Set when the descriptor has no canonical form within the limits. The snapshot is then of an excerpt. */
  fault?: Finding;
};

const ITEM_LIMITS = { depth: LIMITS.depth, chars: LIMITS.itemBytes };

export function takeSnapshot(kind: ItemKind, descriptor: unknown): Snapshot {
  let refusal: Refusal;
  try {
    const { canonical, value, weight } = capture(descriptor, ITEM_LIMITS);
    if (fitsInBytes([canonical], LIMITS.itemBytes)) return { kind, canonical, value, chars: weight };
    refusal = { problem: "size", path: "", charsSeen: LIMITS.itemBytes };
  } catch (error) {
    if (!(error instanceof NotdefError)) throw error;
    refusal = error.cause as Refusal;
  }
  const canonical = canonicalize(excerptOf(descriptor));
  return {
    kind,
    canonical,
    value: parse(canonical),
    chars: Math.max(refusal.charsSeen, canonical.length),
    fault: faultOf(refusal),
  };
}

function faultOf({ problem, path }: Refusal): Finding {
  if (problem === "value") return invalid(path, "JSON");
  return tooLarge(problem === "depth" ? `<= ${LIMITS.depth} levels` : "<= 1 MiB");
}

export function tooLarge(expected: string): Finding {
  const message = `The definition is over the limit of ${expected.slice(3)}.`;
  return { path: "", kind: "too-large", severity: "danger", expected, message };
}
