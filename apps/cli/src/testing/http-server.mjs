import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** A server on loopback that lasts one test. The handler gets each POST's JSON. */
export async function serveHttp(handle, handleOther) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    requests.push({ method: request.method, headers: request.headers, body });
    if (request.method === "POST") handle(JSON.parse(body), request, response);
    else if (handleOther) handleOther(request, response);
    else response.writeHead(405).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}/mcp`, close, requests };
}

/** Answers over an event stream, with the result that `results` holds for the method. */
export function answer({ id, method }, response, results) {
  if (id === undefined) return response.writeHead(202).end();
  const reply = results[method] ? { result: results[method] } : { error: { code: -32601, message: "No" } };
  response.writeHead(200, { "content-type": "text/event-stream" });
  response.end(`event: message\ndata: ${JSON.stringify({ jsonrpc: "2.0", id, ...reply })}\n\n`);
}

export const initialize = {
  protocolVersion: "2025-11-25",
  capabilities: { tools: {} },
  serverInfo: { name: "web", version: "1" },
};
