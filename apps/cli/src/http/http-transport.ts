import querystring from "node:querystring";
import { setTimeout as sleep } from "node:timers/promises";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import type { NotdefError } from "@notdef/core";
import { isRecord } from "@notdef/core/internal";
import { headersFor } from "@notdef/mcp/internal";
import { withLogin } from "../login/with-login.ts";
import { beforeEnding } from "../terminal/process.ts";
import type { UrlAddress } from "../wire/address.ts";
import { ERROR_CODES, errorReply, isRequest, isStateless, type Message } from "../wire/message.ts";
import type { MeterScope } from "../wire/meter.ts";
import type { ServerTransport } from "../wire/transport.ts";
import { exchangingBodies, sealed } from "./bodies.ts";
import { expired, explain, isRefusalOfCredentials, rpcErrorIn, saysSessionIsGone } from "./failures.ts";
import { meteredFetch } from "./metered-fetch.ts";

/** Under the two seconds that a host gives `notdef proxy` to stop. */
const GOODBYE_MS = 1200;

const STREAM_ENDED = {
  code: ERROR_CODES.connection,
  message: "The server closed the connection before it answered.",
};

/** `fetch` refuses credentials in a URL, and quotes them in its error. */
function withoutCredentials(address: UrlAddress): { url: URL; headers: Headers } {
  const url = new URL(address.url);
  const headers = new Headers(address.headers);
  if ((url.username || url.password) && !headers.has("authorization")) {
    const credentials = querystring.unescape(`${url.username}:${url.password}`);
    headers.set("authorization", `Basic ${Buffer.from(credentials).toString("base64")}`);
  }
  url.username = "";
  url.password = "";
  return { url, headers };
}

/** Streamable HTTP, with all that an SDK's client would do above it, since a host on stdio cannot. */
export class HttpTransport implements ServerTransport {
  onmessage?: ServerTransport["onmessage"];
  onclose?: () => void;
  failure?: NotdefError;
  /** Tells the guard to cancel a request of revision 2026-07-28 by ending its stream. */
  readonly hasPerRequestStream = true;

  readonly #sdk: StreamableHTTPClientTransport;
  /** Each tool's schema, from the lists that pass. The guard calls no tool that it has not listed. */
  readonly #schemas = new Map<unknown, unknown>();
  /** The method of each request that has no reply yet, by its id. */
  readonly #unanswered = new Map<string, string>();
  #closing?: Promise<void>;
  #forgetEnding?: () => void;

  constructor(address: UrlAddress, scope: MeterScope) {
    const { url, headers } = withoutCredentials(address);
    const metered = meteredFetch(scope, (failure) => {
      this.failure ??= failure;
      void this.close();
    });
    const fetch = headers.has("authorization") ? metered : withLogin(metered, url, address.login);
    this.#sdk = new StreamableHTTPClientTransport(url, {
      requestInit: { headers },
      fetch: exchangingBodies(fetch, (message) => this.#receive(message)),
    });
    // The SDK itself finds the error in a response of status 400.
    this.#sdk.onmessage = (message) => "error" in message && this.#receive(message);
  }

  get sessionId(): string | undefined {
    return this.#sdk.sessionId;
  }

  start(): Promise<void> {
    this.#forgetEnding = beforeEnding(() => this.close());
    return this.#sdk.start();
  }

  async send(message: Message, { requestSignal }: { requestSignal?: AbortSignal } = {}): Promise<void> {
    const { id, method, params } = message;
    const hasSession = this.sessionId !== undefined && method !== "initialize";
    const isWaiting = (): boolean => isRequest(message) && this.#unanswered.has(String(id));
    if (isRequest(message)) this.#unanswered.set(String(id), message.method);
    if (method === "notifications/cancelled") this.#unanswered.delete(String(params?.requestId));
    requestSignal?.addEventListener("abort", () => this.#unanswered.delete(String(id)));

    try {
      await this.#sdk.send(sealed(message), {
        requestSignal,
        headers: this.#copiedHeaders(message),
        onRequestStreamEnd: () => isWaiting() && this.#receive(errorReply(id, STREAM_ENDED)),
      });
    } catch (cause) {
      const error = isRefusalOfCredentials(cause) ? undefined : rpcErrorIn(cause);
      const isExpired = hasSession && saysSessionIsGone(cause) && error?.code !== ERROR_CODES.methodNotFound;
      if (error && !isExpired && isWaiting()) return this.#receive(errorReply(id, error));
      if (isRequest(message)) this.#unanswered.delete(String(id));
      throw this.failure ?? (isExpired ? expired(cause, error) : explain(cause));
    }
  }

  close(): Promise<void> {
    this.#closing ??= (async () => {
      await Promise.race([this.#sdk.terminateSession().catch(() => {}), sleep(GOODBYE_MS)]);
      await this.#sdk.close();
      this.#forgetEnding?.();
      this.onclose?.();
    })();
    return this.#closing;
  }

  /** Revision 2026-07-28 copies each argument that is marked `x-mcp-header` into a header. */
  #copiedHeaders(message: Message): Record<string, string> {
    if (message.method !== "tools/call" || !isStateless(message)) return {};
    const { name, arguments: values } = message.params ?? {};
    return Object.fromEntries(headersFor(this.#schemas.get(name), values));
  }

  #receive(message: Message): void {
    if (message.method === undefined) {
      const { id, result } = message;
      const method = this.#unanswered.get(String(id));
      this.#unanswered.delete(String(id));
      if (method === "tools/list" && Array.isArray(result?.tools)) {
        for (const tool of result.tools.filter(isRecord)) this.#schemas.set(tool.name, tool.inputSchema);
      }
      if (method === "initialize" && typeof result?.protocolVersion === "string") {
        this.#sdk.setProtocolVersion(result.protocolVersion);
      }
    }
    if (!this.#closing) this.onmessage?.(message);
  }
}
