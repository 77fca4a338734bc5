import { NotdefError } from "../error.ts";
import { digestOf } from "../json/digest.ts";
import { isRecord } from "../json/value.ts";
import { sealPin } from "../pins/seal.ts";
import { quoted } from "../text/escape.ts";
import type { Decision, Item, Pin, Review, ServerView } from "./types.ts";

/**
 * The pins that a decision makes; each replaces any earlier pin with its `id`.
 * Throws, and so approves nothing, unless every line of the decision names bytes that this review offers.
 */
export function applyDecision(review: Review, decision: Decision): Pin[] {
  if (!isRecord(decision) || ![decision.approve, decision.deny].every(isChoiceList)) {
    throw invalid("A decision needs the lists approve and deny, of { key, digest }.");
  }
  if (decision.reviewId !== review.id) {
    throw new NotdefError("stale-decision", "The decision is for another review. Decide on the current one.");
  }
  const undecided = new Map(review.items.map((item) => [item.key, item]));
  const decidedAt = new Date().toISOString();

  const decide = (verdict: Pin["verdict"], { key, digest }: Decision["approve"][number]): Pin[] => {
    const item = undecided.get(key);
    if (!item) throw invalid(`The decision names ${quoted(key)} twice, or the review has no such item.`);
    undecided.delete(key);
    const form = [item, item.cleaned].find((offered) => offered?.digest === digest);
    if (!form || digestOf(form.canonical) !== digest) {
      throw invalid(`The decision names bytes for ${quoted(key)} that this review does not offer.`);
    }
    if (item.status === "blocked" || item.status === "removed") {
      if (verdict === "approved")
        throw invalid(`${quoted(key)} is ${item.status}, so it cannot be approved.`);
      return [];
    }
    return [pinOf(review.server, item, { canonical: form.canonical, digest, verdict, decidedAt })];
  };

  return [
    ...decision.approve.flatMap((choice) => decide("approved", choice)),
    ...decision.deny.flatMap((choice) => decide("denied", choice)),
  ];
}

function isChoiceList(list: unknown): boolean {
  return (
    Array.isArray(list) &&
    list.every(
      (entry) => isRecord(entry) && typeof entry.key === "string" && typeof entry.digest === "string",
    )
  );
}

function invalid(cause: string): NotdefError {
  return new NotdefError("invalid-decision", `${cause} Nothing was approved.`);
}

function pinOf(
  server: ServerView,
  item: Item,
  decided: Pick<Pin, "canonical" | "digest" | "verdict" | "decidedAt">,
): Pin {
  const received = item.pinned ?? item.received ?? item.canonical;
  const isAsReceived = received === decided.canonical;
  return sealPin({
    serverId: server.id,
    origin: server.origin,
    ...(server.version !== undefined && { version: server.version }),
    kind: item.kind,
    name: item.name,
    ...decided,
    ...(!isAsReceived && { received }),
    receivedDigest: isAsReceived ? decided.digest : digestOf(received),
  });
}
