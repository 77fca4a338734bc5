import { NotdefError } from "../error.ts";
import { rewriteJson } from "../findings/inspect.ts";
import type { Finding } from "../findings/types.ts";
import { canonicalize } from "../json/canonicalize.ts";
import { digestOf, fitsInBytes } from "../json/digest.ts";
import { isRecord, type Json } from "../json/value.ts";
import { LIMITS } from "../limits.ts";
import { withDescriptions, withoutOmitted, withPrefix } from "../policy/apply.ts";
import { concealedMode } from "../policy/check.ts";
import type { ConcealedMode, Policy } from "../policy/types.ts";
import type { ItemKind } from "../schema/item-kind.ts";
import { clean, isConcealed } from "../text/clean.ts";
import { quoted } from "../text/escape.ts";
import { isAlarm } from "../text/severity.ts";
import { formOf, nameOf } from "./descriptor.ts";
import { findAll } from "./findings.ts";
import { type Snapshot, takeSnapshot } from "./snapshot.ts";
import type { BlockReason, Form, Listing, ServerView } from "./types.ts";
import { validate } from "./validate.ts";

/** Bytes on offer, and the name that a model would call them by. */
export type Deliverable = Form & { name: string };

/** All that a listing and the policy settle about an item, before pins and other servers are considered. */
export type Candidate = {
  key: string;
  kind: ItemKind;
  name: string;
  received: string;
  /** What a pin binds: the received descriptor, less what the policy omits. */
  pinned: Form;
  delivered: Deliverable;
  cleaned?: Deliverable;
  findings: Finding[];
  blockedBy?: BlockReason;
};

type Draft = Candidate & { mode: ConcealedMode };

export const LISTS = { tool: "tools", prompt: "prompts", resourceTemplate: "resourceTemplates" } as const;

export function examine(listing: Listing, server: ServerView, policy: Readonly<Policy>): Candidate[] {
  let findings = 0;
  const drafts = takeSnapshots(listing).map((snapshot) => {
    const item = draft(snapshot, server, policy);
    // One with a very long path, or for very many characters, costs as much as many.
    for (const { path, count = 0 } of item.findings) findings += 1 + (path.length >> 8) + (count >> 4);
    if (findings > LIMITS.listingFindings) throw overLimit("100,000 findings");
    return item;
  });
  blockDuplicates(drafts);
  dropCollidingCleanedNames(drafts);
  return drafts.map(settle);
}

function overLimit(limit: string): NotdefError {
  return new NotdefError(
    "too-large",
    `The listing is over the limit of ${limit}. Have the server offer less.`,
  );
}

/** Enforces the listing's limits, ahead of the costly work. */
function takeSnapshots(listing: Listing): Snapshot[] {
  if (!isRecord(listing))
    throw new NotdefError("invalid-listing", "A listing must be an object, such as { tools: [...] }.");
  const { instructions } = listing;
  const lists: [ItemKind, unknown[]][] = Object.entries(LISTS).map(([kind, key]) => {
    const list = listing[key] ?? [];
    if (!Array.isArray(list))
      throw new NotdefError("invalid-listing", `A listing's ${key} must be an array.`);
    return [kind as ItemKind, list];
  });
  if (instructions !== undefined && instructions !== null && instructions !== "")
    lists.push(["instructions", [instructions]]);

  const count = lists.reduce((total, [, list]) => total + list.length, 0);
  if (count > LIMITS.items) throw overLimit("10,000 items");
  const snapshots: Snapshot[] = [];
  let chars = 0;
  for (const [kind, list] of lists) {
    for (const descriptor of list) {
      const snapshot = takeSnapshot(kind, descriptor);
      chars += snapshot.chars;
      if (chars > LIMITS.listingBytes) throw overLimit("32 MiB");
      snapshots.push(snapshot);
    }
  }
  if (
    !fitsInBytes(
      snapshots.map(({ canonical }) => canonical),
      LIMITS.listingBytes,
    )
  )
    throw overLimit("32 MiB");
  return snapshots;
}

function draft(
  { kind, canonical: received, value: descriptor, fault: unreadable }: Snapshot,
  server: ServerView,
  policy: Readonly<Policy>,
): Draft {
  const name = nameOf(kind, descriptor);
  const kept = withoutOmitted(descriptor, policy.omit);
  const pinned = formOf(kept === descriptor ? received : canonicalize(kept));
  const fault = unreadable ?? validate(kind, kept, pinned.canonical);
  const findings = findAll(kind, kept, pinned.canonical, policy.patterns);
  if (fault) findings.unshift(fault);
  const item: Draft = {
    key: `${kind}:${name}`,
    kind,
    name,
    received,
    pinned,
    delivered: { ...pinned, name },
    findings,
    mode: "ask",
  };
  const first = findings[0]?.kind;
  if (first === "invalid" || first === "too-large") return { ...item, blockedBy: first };

  const deliver = (json: Json): Deliverable => {
    const named = kind === "tool" ? withPrefix(json, server.prefix) : json;
    const canonical = named === kept ? pinned.canonical : canonicalize(named);
    return {
      canonical,
      digest: canonical === pinned.canonical ? pinned.digest : digestOf(canonical),
      name: nameOf(kind, named),
    };
  };
  item.delivered = deliver(withDescriptions(kept, policy.descriptions));

  if (!findings.some((finding) => isConcealed(finding) || (finding.kind === "reordered" && isAlarm(finding))))
    return item;
  item.mode = concealedMode(policy, descriptor, { origin: server.origin, kind, name });
  const mode = item.mode === "replace" ? "replace" : "strip";
  const cleanAll = (json: Json): Json | undefined =>
    rewriteJson(json, (text, role) => clean(text, mode, role), "descriptor");
  // Cleaning can turn a key into one that the rest of the policy is about, and a cut can conceal anew.
  const once = cleanAll(kept);
  const cleaned = once && cleanAll(withDescriptions(withoutOmittedKeys(once, policy), policy.descriptions));
  if (cleaned !== undefined && !validate(kind, cleaned, canonicalize(cleaned)))
    item.cleaned = deliver(cleaned);
  return item;
}

/** Pointers that end in an array index have been applied, and would now name the next element. */
function withoutOmittedKeys(descriptor: Json, { omit }: Readonly<Policy>): Json {
  return withoutOmitted(
    descriptor,
    omit?.filter((pointer) => !/\/\d+(?:\/|$)/.test(pointer)),
  );
}

function countBy(keys: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/** A call names no more than a name, so none of its namesakes can be told from the others. */
function blockDuplicates(drafts: Draft[]): void {
  const counts = countBy(drafts.map(({ key }) => key));
  drafts.forEach((item, index) => {
    const count = counts.get(item.key) as number;
    if (count === 1 && item.name !== "") return;
    item.key = `${item.kind}#${index}`;
    if (item.name === "") return;
    const message = `The server lists ${quoted(item.name)} ${count} times.`;
    item.findings.unshift({ path: "/name", kind: "duplicate-name", severity: "danger", message });
    item.blockedBy ??= "duplicate-name";
  });
}

function dropCollidingCleanedNames(drafts: Draft[]): void {
  const renamed = drafts.filter(({ cleaned, delivered }) => cleaned && cleaned.name !== delivered.name);
  if (renamed.length === 0) return;
  const cleanedKey = ({ kind, cleaned }: Draft): string => `${kind}:${cleaned?.name}`;
  const counts = countBy([
    ...drafts.map(({ kind, delivered }) => `${kind}:${delivered.name}`),
    ...renamed.map(cleanedKey),
  ]);
  for (const item of renamed) if (counts.get(cleanedKey(item)) !== 1) delete item.cleaned;
}

function settle(item: Draft): Candidate {
  const { mode, cleaned } = item;
  if (mode === "ask" && !item.blockedBy && cleaned?.digest !== item.delivered.digest) return item;
  const settled = { ...item, cleaned: undefined };
  if (item.blockedBy || mode === "ask") return settled;
  if (mode === "block") return { ...settled, blockedBy: "concealed" };
  return cleaned ? { ...settled, delivered: cleaned } : { ...settled, blockedBy: "uncleanable" };
}
