import type { ItemKind } from "../schema/item-kind.ts";

/** Bytes that a person may approve. */
export type Form = {
  /** RFC 8785 JSON. */
  canonical: string;
  /** "sha256:" and the hex digest of `canonical` in UTF-8. */
  digest: string;
};

/** Delivered bytes that a person decided on, and what they were made from. */
export type ApprovedForm = Form & {
  /** The received bytes, where they differ from `canonical`. */
  received?: string;
  receivedDigest: string;
  /** ISO 8601. */
  decidedAt: string;
  /** Who took concealed text out. A pin in format 1 does not say. */
  cleanedBy?: "person" | "policy";
  /** A digest of the policy that shaped the bytes. Absent where none had a say, and in format 1. */
  policy?: string;
};

/**
 * The latest decision about an item. The members of format 1 are whole by themselves, under `checksum`.
 * Format 2 only adds optional ones, under `seal`, and a store that drops them all allows nothing more.
 */
export type Pin = ApprovedForm & {
  /** A digest of `serverId`, `kind` and `name`. One pin stands under each id. */
  id: string;
  serverId: string;
  /** Without its secrets. */
  origin: string;
  version?: string;
  kind: ItemKind;
  name: string;
  verdict: "approved" | "denied";
  /** Set once a person has allowed every call to these bytes. */
  alwaysAllow?: true;
  /** A digest of the members of format 1. It catches damage and careless edits; it is not a signature. */
  checksum: string;
  /** A digest of the whole origin, where `origin` leaves part of it out. */
  originId?: string;
  /** The host's names for the server and the account, when the decision was made. */
  label?: string;
  accountLabel?: string;
  /** Forms that are still approved, latest first: kept on request, or left standing when a change was denied. */
  earlier?: ApprovedForm[];
  grants?: Grant[];
  /** A digest of `checksum` and the members that format 2 adds. Present when any of those is. */
  seal?: string;
};

/** What a grant holds fixed. These are the only values of a call that are ever stored. */
export type GrantLimit = {
  /** A pointer into the arguments. */
  path: string;
  /** The one value that is allowed, as canonical JSON. A limit has this or `under`. */
  canonical?: string;
  /** The folder or URL that the value must be in. */
  under?: string;
  /** Set with `under` when the value is an array. Every entry must then be in it. */
  each?: true;
};

/** The calls that a grant covers. */
export type GrantTerms = {
  /** Set on an "always", which covers any arguments. Its `limits` and `free` are empty. */
  always?: true;
  /** A digest of the conversation's id. */
  conversation?: string;
  /** ISO 8601. */
  expiresAt?: string;
  limits: GrantLimit[];
  /** Pointers to the arguments that may hold anything. One that is neither free nor limited asks again. */
  free: string[];
};

/** A person's standing yes to some calls of one approved tool. Plain JSON. */
export type Grant = GrantTerms & {
  /** `consent.revoke` takes it. */
  id: string;
  serverId: string;
  /** Without its secrets. */
  origin: string;
  /** The server's own name for the tool, as in its pin. */
  name: string;
  /** Of the approved descriptor. The grant covers no other. */
  digest: string;
  /** ISO 8601. */
  decidedAt: string;
};
