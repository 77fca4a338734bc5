import { once } from "node:events";
import { createServer } from "node:http";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import {
  hostHeaderValidationResponse,
  localhostAllowedHostnames,
  localhostAllowedOrigins,
  originValidationResponse,
} from "@modelcontextprotocol/server";

/** Serves a function from `Request` to `Response` on a free port, to this machine's own names only. */
export async function serve(handle) {
  const server = createServer(async (incoming, outgoing) => {
    const { method, headers } = incoming;
    const gone = new AbortController();
    outgoing.on("close", () => gone.abort());
    const body = method === "POST" ? await buffer(incoming) : undefined;
    const request = new Request(url, { method, headers, body, signal: gone.signal });
    const response =
      hostHeaderValidationResponse(request, localhostAllowedHostnames()) ??
      originValidationResponse(request, localhostAllowedOrigins()) ??
      (await handle(request));
    outgoing.writeHead(response.status, Object.fromEntries(response.headers)).flushHeaders();
    // A client may hang up at any time.
    await pipeline(response.body ? Readable.fromWeb(response.body) : [], outgoing).catch(() => {});
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}/mcp`;
  return { url, close: () => server.close().closeAllConnections() };
}

/** The decision of a person who approves all that is open in a review, as it was sent. */
export const approvalOf = ({ id, items }) => ({
  reviewId: id,
  approve: items
    .filter(({ status }) => status === "new" || status === "changed")
    .map(({ key, digest }) => ({ key, digest })),
  deny: [],
});
