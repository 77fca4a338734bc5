import type { Change } from "../diff/types.ts";
import type { Finding } from "../findings/types.ts";
import type { ItemKind } from "../schema/item-kind.ts";

/** A server, as the host's own configuration describes it. */
export type Server = {
  /** The URL or command line that the host connects to. Never the name that the server gives itself. */
  origin: string;
  /** Whose connection this is. It counts only as a digest, and is never stored or shown. */
  account?: string;
  /** Where given, approvals hold for this version alone. */
  version?: string;
  /** The host's name for the server, shown beside the origin. */
  label?: string;
  /** Put in front of every tool name that the model gets, exactly as written. */
  prefix?: string;
};

/** A server with its secrets taken out: fit to store, show and log. */
export type ServerView = {
  /** A digest of origin, account and version. */
  id: string;
  origin: string;
  version?: string;
  label?: string;
  prefix?: string;
  /** What the server calls itself. Untrusted, and never part of its identity. */
  claims?: { name?: string; version?: string };
};

export type Listing = {
  tools?: unknown[];
  instructions?: string;
  prompts?: unknown[];
  resourceTemplates?: unknown[];
  serverInfo?: unknown;
};

export type ItemStatus = "new" | "changed" | "approved" | "denied" | "blocked" | "removed";

/** Bytes that a person may approve. */
export type Form = {
  /** RFC 8785 JSON. */
  canonical: string;
  /** "sha256:" and the hex digest of `canonical` in UTF-8. */
  digest: string;
};

export type BlockReason =
  "invalid" | "too-large" | "duplicate-name" | "name-collision" | "concealed" | "uncleanable" | "drift";

export type Item = Form & {
  /** Unique within its review. */
  key: string;
  kind: ItemKind;
  /** The server's own name for the item, before any prefix or cleaning. */
  name: string;
  status: ItemStatus;
  /** The other form that a person may approve. */
  cleaned?: Form;
  /** The descriptor as the server sent it, where that differs from `canonical`. */
  received?: string;
  /** The received descriptor that a pin binds, where the policy omits part of it. */
  pinned?: string;
  blockedBy?: BlockReason;
  /** Set on a new item whose earlier bytes were denied. */
  deniedBefore?: true;
  findings: Finding[];
  /** Against the approved descriptor, serious ones first. */
  changes: Change[];
};

/** Plain JSON, so it crosses IPC or HTTP unchanged. Items keep the listing's order. */
export type Review = { id: string; server: ServerView; items: Item[] };

/** Items that are in neither list stay undecided. Two empty lists dismiss the review. */
export type Decision = {
  reviewId: string;
  approve: { key: string; digest: string }[];
  deny: { key: string; digest: string }[];
};

/** A stored decision. Its `canonical` and `digest` are those of the delivered bytes. */
export type Pin = Form & {
  /** A digest of `serverId`, `kind` and `name`. One pin stands under each id. */
  id: string;
  serverId: string;
  /** Without its secrets. */
  origin: string;
  version?: string;
  kind: ItemKind;
  name: string;
  verdict: "approved" | "denied";
  /** The received bytes, where they differ from `canonical`. */
  received?: string;
  receivedDigest: string;
  /** Set once a person has allowed every call to these bytes. */
  alwaysAllow?: true;
  /** ISO 8601. */
  decidedAt: string;
  /** A digest of the other members. It catches damage and careless edits; it is not a signature. */
  checksum: string;
};
