import type { FetchLike } from "@modelcontextprotocol/client";
import type { NotdefError } from "@notdef/core";
import { Meter, type MeterScope } from "../wire/meter.ts";

const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;

/** `fetch`, with every response body held to the limits. */
export function meteredFetch(scope: MeterScope, onExcess: (failure: NotdefError) => void): FetchLike {
  const shared = scope === "connection" ? new Meter(scope) : undefined;
  return async (url, init) => {
    const response = await fetch(url, init);
    if (!response.body) return response;
    const isStream = response.ok && response.headers.get("content-type")?.startsWith("text/event-stream");
    const weigh = weigher(shared ?? new Meter(scope), Boolean(isStream));
    const metered = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        try {
          weigh(chunk);
        } catch (error) {
          onExcess(error as NotdefError);
          throw error;
        }
        controller.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(metered), response);
  };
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
