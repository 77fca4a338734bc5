import type { FetchLike } from "@modelcontextprotocol/client";
import { type Id, isRequest, type Message, reply } from "@notdef/mcp/internal";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { messagesIn, stringifyMessage } from "../wire/message.ts";
import { HttpFailure, SessionExpired } from "../wire/transport.ts";
import { explain, failureOf, STREAM_ENDED } from "./failures.ts";
import { isEventStream } from "./metered-fetch.ts";
import type { Link, LinkOptions } from "./remote-server.ts";

/** A server names its endpoint at once. A stream that does not is of another kind. */
const ENDPOINT_MS = 10_000;

/**
 * The HTTP+SSE transport of revision 2024-11-05: one stream brings all of the server's messages, and its first
 * event says where to post ours. The SDK's own would round numbers, and reconnect with no handshake.
 */
export class SseTransport implements Link {
  readonly #options: LinkOptions;
  #session?: { endpoint: URL; stream: AbortController; unanswered: Map<string, Id> };

  constructor(options: LinkOptions) {
    this.#options = options;
  }

  async send(message: Message): Promise<void> {
    if ("method" in message && message.method === "initialize") await this.#open();
    const session = this.#session;
    if (!session) throw new SessionExpired("The server has closed its event stream.");
    if (isRequest(message)) session.unanswered.set(String(message.id), message.id);

    try {
      const response = await this.#fetch(session.endpoint, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: stringifyMessage(message),
      });
      await response.body?.cancel();
      if (response.status === 404) throw new SessionExpired("The session has expired (HTTP 404).", 404);
      if (!response.ok) throw failureOf(response.status);
    } catch (error) {
      if (isRequest(message)) session.unanswered.delete(String(message.id));
      throw error;
    }
  }

  async close(): Promise<void> {
    this.#session?.stream.abort();
  }

  #fetch(url: URL, init: RequestInit & { headers: Record<string, string> }): ReturnType<FetchLike> {
    const { fetch, headers } = this.#options;
    // A redirect would take the given headers to another host.
    const whole = { ...init, headers: { ...Object.fromEntries(headers), ...init.headers } };
    return fetch(url, { ...whole, redirect: "manual" }).catch((cause) => Promise.reject(explain(cause)));
  }

  async #open(): Promise<void> {
    await this.close();
    const { url, receive } = this.#options;
    const stream = new AbortController();
    const response = await this.#fetch(url, {
      headers: { accept: "text/event-stream" },
      signal: stream.signal,
    });
    if (!response.body || !isEventStream(response)) {
      stream.abort();
      throw response.ok
        ? new HttpFailure("The server's answer is no event stream.")
        : failureOf(response.status);
    }

    const events = response.body
      .pipeThrough(new TextDecoderStream())
      .pipeThrough(new EventSourceParserStream());
    const reader = events.getReader();
    const nextEvent = async () => (await reader.read().catch(() => undefined))?.value;
    const timer = setTimeout(() => stream.abort(), ENDPOINT_MS);
    const first = await nextEvent();
    clearTimeout(timer);
    const endpoint = first?.event === "endpoint" && URL.parse(first.data, url.href);
    // The headers and the login are for this origin alone.
    if (!endpoint || endpoint.origin !== url.origin) {
      stream.abort();
      throw new HttpFailure("The server's event stream names no endpoint on the same host.");
    }

    const session = { endpoint, stream, unanswered: new Map<string, Id>() };
    this.#session = session;
    void (async () => {
      for (let next = await nextEvent(); next; next = await nextEvent()) {
        for (const message of (next.event ?? "message") === "message" ? messagesIn(next.data) : []) {
          if (!("method" in message)) session.unanswered.delete(String(message.id));
          receive(message);
        }
      }
      if (this.#session === session) this.#session = undefined;
      for (const id of session.unanswered.values()) receive(reply(id, { error: STREAM_ENDED }));
    })();
  }
}
