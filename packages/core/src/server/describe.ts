import { NotdefError } from "../error.ts";
import { canonicalize } from "../json/canonicalize.ts";
import { digestOf } from "../json/digest.ts";
import { isRecord, member } from "../json/value.ts";
import { readOrigin } from "./origin.ts";
import type { Server, ServerView } from "./types.ts";

export function describeServer(server: Server): ServerView {
  if (!isRecord(server) || typeof server.origin !== "string" || !/[^\s\p{DI}\p{Cc}]/u.test(server.origin)) {
    throw new NotdefError(
      "invalid-server",
      "A server needs an origin: the URL or command line that the host connects to.",
    );
  }
  for (const option of ["account", "accountLabel", "version", "label", "prefix", "launch"] as const) {
    if (server[option] !== undefined && typeof server[option] !== "string") {
      throw new NotdefError("invalid-server", `A server's ${option} must be a string, or left out.`);
    }
  }
  const { account, accountLabel, version, label, prefix, launch } = server;
  const { identity, shown } = readOrigin(server.origin);
  return {
    id: digestOf(canonicalize({ origin: identity, account, version, launch })),
    origin: shown,
    ...(version !== undefined && { version }),
    ...(label && { label }),
    ...(accountLabel && { accountLabel }),
    ...(prefix && { prefix }),
  };
}

const MAX_CLAIM_CHARS = 120;

/** Adds what the server says of itself. None of it reaches a model, so it may be cut short. */
export function withClaims(server: ServerView, serverInfo: unknown): ServerView {
  const claims: NonNullable<ServerView["claims"]> = {};
  for (const key of ["name", "version"] as const) {
    const claim = member(serverInfo, key);
    if (typeof claim !== "string" || claim === "") continue;
    claims[key] = claim.length > MAX_CLAIM_CHARS ? `${claim.slice(0, MAX_CLAIM_CHARS)}\u2026` : claim;
  }
  return Object.keys(claims).length > 0 ? { ...server, claims } : server;
}
