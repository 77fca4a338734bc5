// The suite speaks only HTTP, and the proxy only stdio. This does HTTP's own part (headers, statuses and
// session ids), and passes every message through one proxy, unchanged. Scenarios take turns at it.
import { randomUUID } from "node:crypto";
import { classifyInboundRequest } from "@modelcontextprotocol/server";
import { serve } from "../loopback.mjs";
import { startProxy } from "./proxy-process.mjs";

const HEADER_MISMATCH = -32020;
/** Revision 2026-07-28 gives these errors a status of their own. */
const STATUSES = { "-32601": 404, [HEADER_MISMATCH]: 400, "-32021": 400, "-32022": 400 };

const failure = (id, status, { code, message, data }) =>
  Response.json({ jsonrpc: "2.0", id, error: { code, message, data } }, { status });

function checkHeaders({ headers }, body) {
  const [protocolVersionHeader, mcpMethodHeader, name] = ["protocol-version", "method", "name"].map(
    (suffix) => headers.get(`mcp-${suffix}`) ?? undefined,
  );
  const route = classifyInboundRequest({ httpMethod: "POST", protocolVersionHeader, mcpMethodHeader, body });
  const named = body.params?.name ?? body.params?.uri;
  const isNamed = !["tools/call", "prompts/get", "resources/read"].includes(body.method) || name === named;
  if (route.kind !== "modern" || (mcpMethodHeader && isNamed)) return route;
  return {
    kind: "reject",
    httpStatus: 400,
    code: HEADER_MISMATCH,
    message: "The headers do not match the body.",
  };
}

export async function serveThroughProxy(serverUrl, folder, firstMessages) {
  /** What hears the messages of each open request, oldest first. */
  const open = new Map();
  const sessions = new Set();

  const proxy = await startProxy(serverUrl, folder, (message) => {
    const subscription = message.params?._meta?.["io.modelcontextprotocol/subscriptionId"];
    const owner = message.method ? (subscription ?? [...open.keys()].at(-1)) : message.id;
    open.get(owner)?.(message);
  });

  /** Resolves with the first message, and a stream of all of them. */
  function exchange(request, signal) {
    const { readable, writable } = new TextEncoderStream();
    const writer = writable.getWriter();
    return new Promise((resolve) => {
      const hear = (message) => {
        resolve({ first: message, stream: readable });
        writer.write(`event: message\ndata: ${JSON.stringify(message)}\n\n`).catch(() => {});
        if (message.method) return;
        open.delete(request.id);
        writer.close().catch(() => {});
      };
      open.set(request.id, hear);
      signal?.addEventListener("abort", () => {
        if (open.get(request.id) !== hear) return;
        open.delete(request.id);
        proxy.send({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: request.id } });
      });
      proxy.send(request);
    });
  }

  for (const message of firstMessages) await ("id" in message ? exchange(message) : proxy.send(message));
  await proxy.approve();

  const front = await serve(async (request) => {
    const session = request.headers.get("mcp-session-id");
    if (session && !sessions.has(session)) return new Response(null, { status: 404 });
    if (request.method === "DELETE")
      return new Response(null, { status: sessions.delete(session) ? 200 : 400 });
    if (request.method !== "POST") return new Response(null, { status: 405 });

    const body = await request.json();
    const route = checkHeaders(request, body);
    if (route.kind === "reject") return failure(body.id, route.httpStatus, route);
    if (!body.method || !("id" in body)) {
      proxy.send(body);
      return new Response(null, { status: 202 });
    }

    const { first, stream } = await exchange(body, request.signal);
    const status = route.kind === "modern" && STATUSES[first.error?.code];
    if (status) return failure(body.id, status, first.error);
    const headers = new Headers({ "content-type": "text/event-stream" });
    if (body.method === "initialize") {
      headers.set("mcp-session-id", randomUUID());
      sessions.add(headers.get("mcp-session-id"));
    }
    return new Response(stream, { headers });
  });

  return {
    url: front.url,
    async close() {
      front.close();
      await proxy.stop();
    },
  };
}

/** What a host of each revision says first. It gives the person a listing to approve before the suite starts. */
export function openingOf(revision) {
  const clientInfo = { name: "front", version: "1" };
  const request = (method, params) => ({ jsonrpc: "2.0", id: method, method, params });
  if (revision < "2026") {
    return [
      request("initialize", { protocolVersion: revision, capabilities: {}, clientInfo }),
      { jsonrpc: "2.0", method: "notifications/initialized" },
      request("tools/list", {}),
    ];
  }
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": revision,
    "io.modelcontextprotocol/clientCapabilities": {},
  };
  return [request("server/discover", { _meta }), request("tools/list", { _meta })];
}
