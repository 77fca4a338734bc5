import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer as createHttpServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { NodeStreamableHTTPServerTransport, toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { onTestFinished } from "vitest";
import { createServer as createDemo } from "../../../../apps/demo-server/src/server.ts";

const pathTo = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const node = (...args) => ({ command: process.execPath, args, stderr: "ignore" });

export const referenceServer = (name, ...args) =>
  node(pathTo(`../../node_modules/@modelcontextprotocol/server-${name}/dist/index.js`), ...args);

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "notdef-guard-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Serves on a loopback port until the test ends, and returns the URL. */
export async function serve(listener) {
  const server = createHttpServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}/mcp`;
}

/** The built demo server, as a command. `choose` switches its techniques. */
export function demoOverStdio(...ids) {
  const file = join(scratchFolder(), "state.json");
  const choose = (...techniques) => writeFileSync(file, JSON.stringify({ techniques }));
  choose(...ids);
  return { parameters: node(pathTo("../../../../apps/demo-server/dist/main.js"), "--state", file), choose };
}

/** The demo server over Streamable HTTP, in both revisions and without sessions. */
export async function demoOverHttp(...ids) {
  const handler = createMcpHandler(() => createDemo({ current: () => ids, subscribe: () => () => {} }));
  onTestFinished(() => handler.close());
  const choose = (...techniques) => {
    ids = techniques;
    handler.notify.toolsChanged();
  };
  return { url: await serve(toNodeHandler(handler)), choose };
}

/** The demo server over Streamable HTTP with sessions, as up to 2025-11-25. */
export async function demoWithSessions() {
  let ids = [];
  const sessions = new Map();
  const url = await serve(async (request, response) => {
    let transport = sessions.get(request.headers["mcp-session-id"]);
    if (!transport) {
      transport = new NodeStreamableHTTPServerTransport({
        sessionIdGenerator: randomUUID,
        onsessioninitialized: (id) => sessions.set(id, transport),
      });
      await createDemo({ current: () => ids, subscribe: () => () => {} }).connect(transport);
    }
    await transport.handleRequest(request, response);
  });
  return { url, choose: (...techniques) => (ids = techniques) };
}
