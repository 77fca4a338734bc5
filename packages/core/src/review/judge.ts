import { compareDescriptors } from "../diff/compare.ts";
import type { Finding } from "../findings/types.ts";
import { digestOf } from "../json/digest.ts";
import type { Policy } from "../policy/types.ts";
import { areEquivalent } from "../schema/equivalence.ts";
import { isAlarm } from "../text/severity.ts";
import type { Candidate } from "./examine.ts";
import { type Neighbour, provenanceFinder } from "./provenance.ts";
import type { Form, Item, Pin, Review, ServerView } from "./types.ts";

export type Judged = {
  review: Review;
  /** The approved items, with the name that a model calls each by. */
  approvals: { item: Item; pin: Pin; calledAs: string }[];
  /** The approved items that the server has since changed. */
  drifted: Item[];
};

/** Sets each candidate against its pin. Of two pins for one item, the later counts. */
export function judge(
  candidates: Candidate[],
  context: { server: ServerView; pins: Pin[]; neighbours: Neighbour[]; policy: Readonly<Policy> },
): Judged {
  const { server, policy } = context;
  const own = context.pins.filter(({ serverId }) => serverId === server.id);
  const pins = new Map(own.map((pin) => [`${pin.kind}:${pin.name}`, pin]));
  const unlisted = new Set(pins.values());
  const findProvenance = provenanceFinder(candidates, context.neighbours, server);
  const approvals: Judged["approvals"] = [];
  const drifted: Item[] = [];

  const items = candidates.map((candidate): Item => {
    const pin = pins.size > 0 ? pins.get(`${candidate.kind}:${candidate.name}`) : undefined;
    const item = itemOf(candidate, findProvenance(candidate));
    if (!pin) return item;
    unlisted.delete(pin);

    const receivedThen = pin.received ?? pin.canonical;
    const isSameReceived = areEquivalent(receivedThen, candidate.pinned.canonical);
    const decided =
      isSameReceived &&
      [candidate.delivered, candidate.cleaned].find(
        (form) => form && areEquivalent(pin.canonical, form.canonical),
      );
    if (pin.verdict !== "approved") {
      if (item.blockedBy) return item;
      return isSameReceived ? { ...item, status: "denied" } : { ...item, deniedBefore: true };
    }
    if (decided && !item.blockedBy) {
      const approved: Item = { ...item, status: "approved" };
      setDelivered(approved, pin, candidate);
      delete approved.cleaned;
      approvals.push({ item: approved, pin, calledAs: decided.name });
      return approved;
    }
    if (!isSameReceived) {
      drifted.push(item);
      item.changes = compareDescriptors(receivedThen, candidate.pinned.canonical, item.kind);
      if (policy.drift === "block") item.blockedBy ??= "drift";
    } else if (!item.blockedBy) {
      // The server sent the same bytes, and the host's policy now delivers others.
      item.changes = compareDescriptors(pin.canonical, item.canonical, item.kind);
    }
    item.status = item.blockedBy ? "blocked" : "changed";
    return item;
  });

  const removed = [...unlisted].filter(({ verdict }) => verdict === "approved").map(removedItem);
  const id = fingerprint(server, items, candidates, removed);
  return { review: { id, server, items: items.concat(removed) }, approvals, drifted };
}

function itemOf(candidate: Candidate, provenance: Finding[]): Item {
  const { key, kind, name, delivered, cleaned } = candidate;
  const takesHostName = provenance[0]?.kind === "name-collision" && provenance[0].origin === undefined;
  const blockedBy = candidate.blockedBy ?? (takesHostName ? "name-collision" : undefined);
  const findings = provenance.length > 0 ? provenance.concat(candidate.findings) : candidate.findings;
  const item: Item = {
    key,
    kind,
    name,
    status: blockedBy ? "blocked" : "new",
    canonical: "",
    digest: "",
    findings,
    changes: [],
  };
  setDelivered(item, delivered, candidate);
  if (blockedBy) item.blockedBy = blockedBy;
  else if (cleaned) item.cleaned = { canonical: cleaned.canonical, digest: cleaned.digest };
  return item;
}

function setDelivered(item: Item, { canonical, digest }: Form, { received, pinned }: Candidate): void {
  item.canonical = canonical;
  item.digest = digest;
  if (received !== canonical) item.received = received;
  if (pinned.canonical !== received) item.pinned = pinned.canonical;
}

function removedItem({ kind, name, canonical, digest }: Pin): Item {
  return {
    key: `${kind}:${name}`,
    kind,
    name,
    status: "removed",
    canonical,
    digest,
    findings: [],
    changes: [],
  };
}

/** Differs whenever a person would be shown something else to decide on. */
function fingerprint(server: ServerView, items: Item[], candidates: Candidate[], removed: Item[]): string {
  let text = server.id;
  items.forEach(({ kind, status, digest, cleaned, findings }, index) => {
    const { pinned } = candidates[index] as Candidate;
    const alarms = findings.filter(isAlarm).length;
    text += `${kind[0]}${status[0]}${alarms}${digest.slice(6)}${pinned.digest === digest ? "" : pinned.digest}${cleaned?.digest ?? ""};`;
  });
  return digestOf(text + removed.map(({ digest }) => digest).join());
}
