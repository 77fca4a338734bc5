import { type Gate, NotdefError } from "@notdef/core";
import { Recent } from "./recent.ts";
import type { Channel } from "./wire/transport.ts";

/** How many HTTP sessions are remembered. The oldest go first. */
const MAX_SESSIONS = 10_000;

const gates = new WeakMap<object, Gate>();
/** An HTTP session outlives its transport: a new one can resume it by its id. */
const sessions = new Recent<string, { serverId: string; ended?: string }>(MAX_SESSIONS);

export const endedError = (reason: string): NotdefError => new NotdefError("session-ended", reason);

const wrongAccount = (): NotdefError =>
  new NotdefError(
    "wrong-account",
    "This connection was opened for another account or server. Open a new connection for this one.",
  );

/** Binds a transport, and its guarded face, to a gate for good. Throws if it is bound already. */
export function claim(gate: Gate, transport: object, guarded: object): void {
  const owner = gates.get(transport);
  if (owner) {
    if (owner.server.id !== gate.server.id) throw wrongAccount();
    const ended = owner.ended();
    if (ended !== undefined) throw endedError(ended);
    throw new NotdefError(
      "invalid-server",
      "This transport has a guard already. Use that one, or a new transport.",
    );
  }
  gates.set(transport, gate).set(guarded, gate);
}

function sessionOf({ sessionId }: Channel, { server }: Gate) {
  if (typeof sessionId !== "string") return undefined;
  const key = `${server.origin}\n${sessionId}`;
  if (!sessions.has(key)) sessions.set(key, { serverId: server.id });
  return sessions.get(key);
}

/** Throws unless this gate may still use this connection. */
export function checkSession(channel: Channel, gate: Gate): void {
  const session = sessionOf(channel, gate);
  if (session && session.serverId !== gate.server.id) throw wrongAccount();
  const ended = gate.ended() ?? session?.ended;
  if (ended !== undefined) throw endedError(ended);
}

export function noteSessionEnd(channel: Channel, gate: Gate): void {
  const session = sessionOf(channel, gate);
  if (session) session.ended = gate.ended();
}
