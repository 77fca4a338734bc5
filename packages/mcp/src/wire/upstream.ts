import { NotdefError } from "@notdef/core";
import {
  CANCELLED,
  envelopeOf,
  HANDSHAKES,
  type Id,
  isStateless,
  LISTEN,
  type Outcome,
  type Reply,
  type Request,
} from "./message.ts";
import type { Channel, SendOptions } from "./transport.ts";

export type Upstream = ReturnType<typeof createUpstream>;

type Open = {
  request: Request;
  onReply(outcome: Outcome): void;
  stream?: AbortController;
  onEnd?: (() => void)[];
};

/** Far above the ids that clients count up to, and within the 32 bits that some servers keep an id in. */
const FIRST_OWN_ID = 2 ** 30;

/** The requests that the server really has been sent, and has not answered. */
export function createUpstream(channel: Channel) {
  const open = new Map<Id, Open>();
  // At random, so that two guards on the way to one server do not meet.
  let lastId = FIRST_OWN_ID + Math.floor(Math.random() * 2 ** 29);

  function end(entry: Open): void {
    open.delete(entry.request.id);
    for (const listener of entry.onEnd ?? []) listener();
  }

  return {
    /** An id for a request of the guard's own. It is a number, since some servers answer no other kind. */
    nextId(): number {
      while (open.has(++lastId));
      return lastId;
    },

    async send(request: Request, onReply: Open["onReply"], options?: SendOptions): Promise<void> {
      if (open.has(request.id)) {
        throw new NotdefError("invalid-json", "The guard has a request with this id open. Use a new id.");
      }
      const stream = channel.hasPerRequestStream && isStateless(request) ? new AbortController() : undefined;
      const entry = { request, onReply, stream };
      open.set(request.id, entry);
      try {
        await channel.send(request, stream ? { ...options, requestSignal: stream.signal } : options);
      } catch (error) {
        // Cancelling aborts the stream, and nobody waits for that error.
        if (open.get(request.id) !== entry) return;
        end(entry);
        throw error;
      }
    },

    /** Calls back once the requests that are open now have ended, at once if there are none. */
    whenCaughtUp(listener: () => void): void {
      const ahead = [...open.values()].filter(({ request }) => request.method !== LISTEN);
      let left = ahead.length;
      if (left === 0) listener();
      for (const entry of ahead) {
        entry.onEnd ??= [];
        entry.onEnd.push(() => --left === 0 && listener());
      }
    },

    /** Hands a reply to its request, and says whether there was one. */
    settle(reply: Reply): boolean {
      // The SDKs match on Number(id), so a server that answers 1 with "1" works with them.
      const entry = open.get(reply.id) ?? open.get(Number(reply.id));
      if (!entry) return false;
      end(entry);
      entry.onReply(reply);
      return true;
    },

    /** Tells the server to stop, if it has this request, and drops any reply that still comes. */
    cancel(id: Id, reason?: unknown): void {
      const entry = open.get(id);
      if (!entry) return;
      end(entry);
      const { request, stream } = entry;
      if (stream) stream.abort();
      else if (!HANDSHAKES.includes(request.method)) {
        const params = { ...envelopeOf(request), requestId: id, ...(reason !== undefined && { reason }) };
        channel
          .send({ jsonrpc: "2.0", method: CANCELLED, params })
          .catch((error) => channel.onerror?.(error));
      }
    },

    close(): void {
      const abandoned = [...open.values()];
      open.clear();
      for (const { onReply } of abandoned) onReply({ error: { code: -32000, message: "Connection closed" } });
    },
  };
}
