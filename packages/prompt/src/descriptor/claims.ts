import type { Item } from "@notdef/core";
import { member } from "@notdef/core/internal";

/** What a tool says that it does. It is the server's word, so it may make a tool stand out and never quieter. */
export type Claim = "deletes" | "unhinted" | "writes" | "reads";

export function claimOf({ canonical, received }: Pick<Item, "canonical" | "received">): Claim {
  // A policy that keeps hints from the model does not keep them from the person.
  const hints = member(JSON.parse(received ?? canonical), "annotations");
  const [readsOnly, destroys] = [member(hints, "readOnlyHint"), member(hints, "destructiveHint")];
  if (destroys === true) return "deletes";
  if (readsOnly === true) return "reads";
  return readsOnly === false || destroys === false ? "writes" : "unhinted";
}
