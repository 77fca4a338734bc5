import querystring from "node:querystring";
import { SdkHttpError, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import type { NotdefError } from "@notdef/core";
import { printable } from "@notdef/core/internal";
import type { UrlAddress } from "./address.ts";
import { Meter, type MeterScope } from "./meter.ts";
import type { ServerTransport } from "./transport.ts";

const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;

const STATUS_HINTS: Record<number, string> = {
  401: ' Give its credentials with --header "Authorization: Bearer ...".',
  403: " Check the credentials given with --header.",
  404: " Check the path: it is often /mcp.",
  405: " Check the path: notdef speaks Streamable HTTP, not the older /sse transport.",
};

/** Streamable HTTP, with every response body metered. */
export function urlTransport(address: UrlAddress, scope: MeterScope): ServerTransport {
  const url = new URL(address.url);
  const headers = new Headers(address.headers);
  // `fetch` refuses credentials in a URL, and quotes them in its error.
  if ((url.username || url.password) && !headers.has("authorization")) {
    const credentials = querystring.unescape(`${url.username}:${url.password}`);
    headers.set("authorization", `Basic ${Buffer.from(credentials).toString("base64")}`);
  }
  url.username = "";
  url.password = "";

  const shared = scope === "connection" ? new Meter(scope) : undefined;
  const transport: ServerTransport = new StreamableHTTPClientTransport(url, {
    requestInit: { headers },
    async fetch(input, init) {
      const response = await fetch(input, init);
      if (!response.body) return response;
      const isStream = response.ok && response.headers.get("content-type")?.startsWith("text/event-stream");
      const weigh = weigher(shared ?? new Meter(scope), Boolean(isStream));
      const metered = new TransformStream<Uint8Array, Uint8Array>({
        transform(chunk, controller) {
          try {
            weigh(chunk);
          } catch (error) {
            transport.failure ??= error as NotdefError;
            void transport.close();
            throw error;
          }
          controller.enqueue(chunk);
        },
      });
      return new Response(response.body.pipeThrough(metered), response);
    },
  });
  return transport;
}

/** In an event stream a blank line ends a message. Any other body is one message. */
function weigher(meter: Meter, isStream: boolean): (chunk: Uint8Array) => void {
  let previous: number | undefined;
  return (chunk) => {
    meter.add(chunk);
    if (!isStream) return;
    for (const byte of chunk) {
      if (byte === LINE_FEED && previous === LINE_FEED) meter.endMessage();
      if (byte !== CARRIAGE_RETURN) previous = byte;
    }
  };
}

/** Puts a failed HTTP exchange into words. A response's body is left out: it may echo a credential. */
export function explainHttpFailure(error: unknown): string | undefined {
  if (error instanceof SdkHttpError) {
    return `The server answered with HTTP ${error.status}.${STATUS_HINTS[error.status] ?? ""}`;
  }
  if (error instanceof TypeError && error.cause instanceof Error) {
    const { code, message } = error.cause as NodeJS.ErrnoException;
    return `The server cannot be reached: ${printable(message || String(code))}.`;
  }
  return undefined;
}
