import { type Gate, NotdefError } from "@notdef/core";
import type { Emit } from "./events.ts";
import { settlesRevision } from "./handshake.ts";
import { createCatalog } from "./listing/catalog.ts";
import { followChanges } from "./listing/changes.ts";
import { createDelivery } from "./listing/delivery.ts";
import type { Settings } from "./options.ts";
import { checkSession, endedError, noteSessionEnd } from "./ownership.ts";
import { createRequests } from "./requests.ts";
import { createTextPolicy } from "./results/text-policy.ts";
import { createExchanges } from "./wire/exchanges.ts";
import {
  CANCELLED,
  type Message,
  type Notification,
  type Outcome,
  type Request,
  readMessage,
  refusal,
  reply,
} from "./wire/message.ts";
import type { Channel, SendOptions } from "./wire/transport.ts";
import { createUpstream } from "./wire/upstream.ts";

export type Connection = ReturnType<typeof openConnection>;

/** Stands between one client and one server until the transport closes, and routes each message. */
export function openConnection(
  channel: Channel,
  gate: Gate,
  settings: Settings,
  deliver: (message: Message, extra?: unknown) => void,
) {
  let closed = false;
  let isDiscovered = false;
  let endReported = false;

  const onError = (error: unknown): void => channel.onerror?.(error as Error);
  const emit: Emit = (occurrence) => {
    try {
      // A copy, so that a listener cannot change the arguments that are about to be sent.
      if (!closed) settings.onEvent?.(structuredClone({ ...occurrence, server: gate.server }));
    } catch (error) {
      onError(error);
    }
  };
  const toClient = (message: Message, extra?: unknown): void => {
    try {
      if (!closed) deliver(message, extra);
    } catch (error) {
      onError(error);
    }
  };

  const upstream = createUpstream(channel);
  const exchanges = createExchanges(upstream, toClient, emit);
  const catalog = createCatalog(gate, upstream, emit, settings.staleAfterMs);
  const delivery = createDelivery(gate, emit);
  const changes = followChanges(catalog, upstream, toClient);
  const text = createTextPolicy(gate, delivery, emit, settings.fence);
  const requests = createRequests({
    gate,
    upstream,
    catalog,
    delivery,
    changes,
    text,
    emit,
    toClient,
    onError,
  });

  const unsubscribe = gate.subscribe(() => {
    const outdated = delivery.update();
    if (catalog.hasRun()) for (const list of outdated) changes.announce(list);
    const reason = gate.ended();
    if (reason === undefined || endReported) return;
    endReported = true;
    noteSessionEnd(channel, gate);
    emit({ type: "session-ended", reason });
    for (const exchange of exchanges.all()) exchange.refuse(endedError(reason));
  });

  async function clientRequest(request: Request, options?: SendOptions): Promise<void> {
    const exchange = exchanges.begin(request, options);
    try {
      checkSession(channel, gate);
      await requests.handle(exchange);
    } catch (error) {
      if (error instanceof NotdefError) return exchange.refuse(error);
      exchange.cancel();
      // A client needs the transport's own error, to start a login for one.
      throw text.failure(request, error);
    }
  }

  async function clientNotification(notification: Notification, options?: SendOptions): Promise<void> {
    const { method, params } = notification;
    if (method === CANCELLED) return exchanges.find(params?.requestId)?.cancel(params?.reason);
    checkSession(channel, gate);
    await channel.send(notification, options);
    if (method === "notifications/initialized") changes.begin();
  }

  function serverMessage(message: Request | Notification, extra?: unknown): void {
    try {
      checkSession(channel, gate);
      const isNotification = !("id" in message);
      if (isNotification && changes.hearChange(message.method)) return;
      const passed = text.message(message);
      if (!isNotification || !changes.hearSubscription(passed)) toClient(passed, extra);
    } catch (error) {
      if (!(error instanceof NotdefError)) onError(error);
      else if ("id" in message) {
        const { id, method } = message;
        emit({ type: "refused", id, method, code: error.code, message: error.message });
        channel.send(reply(id, refusal(error))).catch(onError);
      }
    }
  }

  return {
    async fromClient(sent: unknown, options?: SendOptions): Promise<void> {
      const message = readMessage(sent);
      if (!message) throw new NotdefError("invalid-json", "The guard takes one JSON-RPC message at a time.");
      if (!("method" in message)) return channel.send(message, options);
      return "id" in message ? clientRequest(message, options) : clientNotification(message, options);
    },

    fromServer(received: unknown, extra?: unknown): void {
      const message = readMessage(received);
      if (!message) emit({ type: "dropped", reason: "malformed" });
      else if ("method" in message) serverMessage(message, extra);
      else if (!upstream.settle(message)) emit({ type: "dropped", reason: "unrequested" });
    },

    /** Takes a handshake that the client made with a second copy of the server, in place of its own. */
    async adoptHandshake(request: Request, outcome: Outcome): Promise<Outcome> {
      try {
        checkSession(channel, gate);
        const answer = await requests.handshake(request, outcome);
        isDiscovered = settlesRevision(request, answer);
        return answer;
      } catch (error) {
        if (error instanceof NotdefError) return refusal(error);
        throw error;
      }
    },

    started(): void {
      if (isDiscovered) changes.begin();
    },

    close(): void {
      closed = true;
      unsubscribe();
      changes.close();
      upstream.close();
      for (const exchange of exchanges.all()) exchange.cancel();
      catalog.close();
    },
  };
}
