import { rewriteJson } from "../findings/inspect.ts";
import type { Finding } from "../findings/types.ts";
import { canonicalize } from "../json/canonicalize.ts";
import type { Json } from "../json/value.ts";
import type { Form } from "../pins/types.ts";
import {
  omittedVisibility,
  withDescriptions,
  withoutOmitted,
  withPrefix,
  withVisibility,
} from "../policy/apply.ts";
import { concealedMode } from "../policy/check.ts";
import type { ConcealedMode, Policy } from "../policy/types.ts";
import type { Passage } from "../reach/passages.ts";
import type { ItemKind } from "../schema/item-kind.ts";
import type { ServerView } from "../server/types.ts";
import { clean, isConcealed } from "../text/clean.ts";
import { isAlarm } from "../text/severity.ts";
import { formOf, nameOf, templateKeyOf } from "./descriptor.ts";
import type { ExaminedFile } from "./files/examine.ts";
import type { Finder } from "./findings.ts";
import type { Snapshot } from "./snapshot.ts";
import type { BlockReason } from "./types.ts";
import { validate, withoutNullMembers } from "./validate.ts";

/** Bytes on offer, and the name that a model would call them by. */
export type Deliverable = Form & {
  name: string;
  /** These bytes without the `_meta.ui.visibility` that outlives the policy's `omit`, as a format 1 pin holds them. */
  unrestricted?: string;
};

/** All that a listing and the policy settle about an item, before pins and other servers are considered. */
export type Candidate = {
  /** The kind and the name under which its pin is kept. */
  key: string;
  /** A template's key is longer while it has a namesake. This is the one that it does not have now. */
  otherKey?: string;
  kind: ItemKind;
  name: string;
  received: string;
  /** What a pin binds: the received descriptor, less its null members and what the policy omits. */
  pinned: Form;
  delivered: Deliverable;
  cleaned?: Deliverable;
  /** The files at hand, of a skill or an app. */
  files?: ExaminedFile[];
  findings: Finding[];
  passages: Passage[];
  blockedBy?: BlockReason;
  /** What the policy does about its concealed text. Absent if it has none. */
  mode?: ConcealedMode;
  /** Set where the policy has made `delivered` the cleaned form. */
  isCleaned?: true;
  /** Set while its text is unread, and so has no findings. It examines the whole listing in full. */
  readAll?(): Candidate[];
};

export type Examination = {
  server: ServerView;
  policy: Readonly<Policy>;
  finder: Pick<Finder, "findAll" | "keep">;
};

export function examineItem(snapshot: Snapshot, { server, policy, finder }: Examination): Candidate {
  const { kind, canonical: received, value: descriptor } = snapshot;
  const name = nameOf(kind, descriptor);
  const { kept, notes } = withoutNullMembers(kind, withoutOmitted(descriptor, policy.omit));
  const pinned = formOf(kept === descriptor ? received : canonicalize(kept));
  const fault = snapshot.fault ?? validate(kind, kept, pinned.canonical);
  const passages: Passage[] = [];
  const findings = finder.findAll(kind, kept, pinned.canonical, passages).concat(notes);
  if (fault) findings.unshift(fault);
  const item: Candidate = {
    key: `${kind}:${name}`,
    kind,
    name,
    received,
    pinned,
    delivered: { canonical: pinned.canonical, digest: pinned.digest, name },
    findings,
    passages,
  };
  if (kind === "resourceTemplate") item.otherKey = templateKeyOf(kept);
  const first = findings[0]?.kind;
  if (first === "invalid" || first === "too-large") return { ...item, blockedBy: first };

  const visibility = kind === "tool" ? omittedVisibility(descriptor, policy.omit) : undefined;
  const asPinned = item.delivered;
  const deliver = (json: Json): Deliverable => {
    const named = kind === "tool" ? withPrefix(json, server.prefix) : json;
    if (named === kept && !visibility) return asPinned;
    const form = formOf(canonicalize(visibility ? withVisibility(named, visibility) : named));
    return { ...form, name: nameOf(kind, named), ...(visibility && { unrestricted: canonicalize(named) }) };
  };
  item.delivered = deliver(withDescriptions(kept, policy.descriptions));

  if (
    findings.some((finding) => isConcealed(finding) || (finding.kind === "reordered" && isAlarm(finding)))
  ) {
    item.mode = concealedMode(policy, descriptor, { origin: server.origin, kind, name });
    const cleaned = cleanedForm(kind, kept, item.mode === "replace" ? "replace" : "strip", policy);
    if (cleaned !== undefined) item.cleaned = deliver(cleaned);
  }
  return item;
}

function cleanedForm(
  kind: ItemKind,
  kept: Json,
  mode: "strip" | "replace",
  policy: Readonly<Policy>,
): Json | undefined {
  const cleanAll = (json: Json): Json | undefined =>
    rewriteJson(json, (text, role) => clean(text, mode, role), "descriptor");
  // Cleaning can turn a key into one that the rest of the policy is about, and a cut can conceal anew.
  const once = cleanAll(kept);
  const cleaned = once && cleanAll(withDescriptions(withoutOmittedKeys(once, policy), policy.descriptions));
  return cleaned === undefined || validate(kind, cleaned, canonicalize(cleaned)) ? undefined : cleaned;
}

/** Pointers that end in an array index have been applied, and would now name the next element. */
function withoutOmittedKeys(descriptor: Json, { omit }: Readonly<Policy>): Json {
  return withoutOmitted(
    descriptor,
    omit?.filter((pointer) => !/\/\d+(?:\/|$)/.test(pointer)),
  );
}
