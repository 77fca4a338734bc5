import {
  CANCELLED,
  envelopeOf,
  HANDSHAKES,
  type Id,
  isStateless,
  type Outcome,
  type Reply,
  type Request,
} from "./message.ts";
import type { Channel, SendOptions } from "./transport.ts";

export type Upstream = ReturnType<typeof createUpstream>;

type Open = { request: Request; onReply(outcome: Outcome): void; stream?: AbortController };

/** The requests that the server really has been sent, and has not answered. */
export function createUpstream(channel: Channel) {
  const open = new Map<Id, Open>();
  const prefix = `notdef-${Math.random().toString(36).slice(2)}-`;
  let count = 0;

  return {
    /** An id for a request of the guard's own, unlike the client's and any other guard's on the way. */
    nextId: (): string => prefix + count++,

    async send(request: Request, onReply: Open["onReply"], options?: SendOptions): Promise<void> {
      const stream = channel.hasPerRequestStream && isStateless(request) ? new AbortController() : undefined;
      const entry = { request, onReply, stream };
      open.set(request.id, entry);
      try {
        await channel.send(request, stream ? { ...options, requestSignal: stream.signal } : options);
      } catch (error) {
        // Cancelling aborts the stream, and nobody waits for that error.
        if (open.get(request.id) !== entry) return;
        open.delete(request.id);
        throw error;
      }
    },

    /** Hands a reply to its request, and says whether there was one. */
    settle(reply: Reply): boolean {
      // The SDKs match on Number(id), so a server that answers 1 with "1" works with them.
      const entry = open.get(reply.id) ?? open.get(Number(reply.id));
      if (!entry) return false;
      open.delete(entry.request.id);
      entry.onReply(reply);
      return true;
    },

    /** Tells the server to stop, if it has this request, and drops any reply that still comes. */
    cancel(id: Id, reason?: unknown): void {
      const entry = open.get(id);
      if (!entry) return;
      open.delete(id);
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
