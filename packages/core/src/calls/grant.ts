import { inspectJson } from "../findings/inspect.ts";
import { canonicalize } from "../json/canonicalize.ts";
import { digestOf } from "../json/digest.ts";
import { isWithin, pointerTo, valueAt } from "../json/pointer.ts";
import { parse } from "../json/value.ts";
import type { Grant, GrantLimit, GrantTerms } from "../pins/types.ts";
import type { ServerView } from "../server/types.ts";
import { isConcealed } from "../text/clean.ts";
import { readArguments, writeArgument } from "./request.ts";
import { isFromAnotherTool } from "./sources.ts";
import type { CallRequest } from "./types.ts";
import { isUnder } from "./under.ts";

/** A conversation's id may be a secret, and a grant may stand in a file that is committed. */
export function conversationDigest(id: string): string {
  return digestOf(canonicalize(id));
}

export function createGrant(
  { serverId, origin, name, digest }: Pick<Grant, "serverId" | "origin" | "name" | "digest">,
  terms: GrantTerms,
  now: number,
): Grant {
  const members = { serverId, origin, name, digest, ...terms, decidedAt: new Date(now).toISOString() };
  return { id: digestOf(canonicalize(["grant", members])), ...members };
}

export function isExpired({ expiresAt }: GrantTerms, now: number): boolean {
  return expiresAt !== undefined && !(now < Date.parse(expiresAt));
}

/** Whether no grant may answer for this call, not even "always". */
export function needsPerson(
  call: Pick<CallRequest, "name" | "canonical" | "sources"> & {
    server: Pick<ServerView, "origin" | "originId">;
  },
): boolean {
  return (
    (call.sources ?? []).some((source) => isFromAnotherTool(source, call)) ||
    inspectJson(parse(call.canonical)).some(isConcealed)
  );
}

/** Whether a call of the grant's tool is within its terms. Ask `needsPerson` too. */
export function covers(
  grant: Grant,
  { digest, canonical, conversation }: Pick<CallRequest, "digest" | "canonical" | "conversation">,
  now: number,
): boolean {
  if (grant.digest !== digest || isExpired(grant, now)) return false;
  if (grant.conversation && (!conversation || conversationDigest(conversation) !== grant.conversation))
    return false;
  const given = readArguments(canonical);
  const free = new Set(grant.free);
  return (
    grant.limits.every((limit) => holds(limit, valueAt(given, limit.path))) &&
    unlimited(given, grant.limits).every((path) => free.has(path))
  );
}

export function holds({ canonical, under, each }: GrantLimit, value: unknown): boolean {
  if (under === undefined) return value !== undefined && writeArgument(value) === canonical;
  if (!each) return isUnder(value, under);
  // To some tools an empty list means everything.
  return Array.isArray(value) && value.length > 0 && value.every((entry) => isUnder(entry, under));
}

/** Pointers to the largest parts of the arguments that no limit touches. */
export function unlimited(container: object, limits: GrantLimit[], parent = ""): string[] {
  return Object.entries(container).flatMap(([key, value]) => {
    const path = pointerTo(parent, key);
    const within = limits.filter((limit) => isWithin(limit.path, path));
    if (within.length === 0) return [path];
    return within.some((limit) => limit.path === path) ? [] : unlimited(value, within, path);
  });
}
