import { createHash } from "node:crypto";
import { text } from "node:stream/consumers";
import { Client, StreamableHTTPClientTransport, UnauthorizedError } from "@modelcontextprotocol/client";
import { UnauthorizedError as UnauthorizedV1 } from "@modelcontextprotocol/sdk/client/auth.js";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport as HttpV1 } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { describe, expect, test } from "vitest";
import { approve, connect, eventually, IDENTITY, STATELESS } from "../testing/host.ts";
import { scriptedServer } from "../testing/scripted-server.mjs";
import { serve } from "../testing/servers.ts";

const OPEN_TO_ALL = ["initialize", "notifications/initialized", "server/discover"];

/** An MCP server whose handshake is open to all, and its authorization server, which checks PKCE. */
async function protectedServer(stateless) {
  const capabilities = { tools: { listChanged: true }, prompts: {}, resources: {} };
  const { handlers } = scriptedServer({ stateless, capabilities });
  const url = await serve(async (request, response) => {
    const { origin } = new URL(url);
    const body = await text(request);
    const send = (status, json, headers?) =>
      response
        .writeHead(status, { "content-type": "application/json", ...headers })
        .end(JSON.stringify(json));

    if (request.url.includes("oauth-protected-resource"))
      return send(200, { resource: url, authorization_servers: [origin] });
    if (request.url.includes("oauth-authorization-server")) {
      return send(200, {
        issuer: origin,
        authorization_endpoint: `${origin}/authorize`,
        token_endpoint: `${origin}/token`,
        response_types_supported: ["code"],
        code_challenge_methods_supported: ["S256"],
      });
    }
    if (request.url === "/token") {
      // The code of a login is its challenge.
      const form = new URLSearchParams(body);
      const isRight =
        createHash("sha256").update(form.get("code_verifier")).digest("base64url") === form.get("code");
      return isRight
        ? send(200, { access_token: "placeholder", token_type: "Bearer" })
        : send(400, { error: "invalid_grant" });
    }
    if (request.method !== "POST") return send(405, {});

    const { id, method, params } = JSON.parse(body);
    if (!OPEN_TO_ALL.includes(method) && request.headers.authorization !== "Bearer placeholder") {
      return send(401, {}, { "www-authenticate": "Bearer" });
    }
    if (id === undefined) return response.writeHead(202).end();
    if (!handlers[method])
      return send(200, { jsonrpc: "2.0", id, error: { code: -32601, message: "Not found" } });
    const framing = stateless && { resultType: "complete", ttlMs: 0, cacheScope: "private" };
    send(200, { jsonrpc: "2.0", id, result: { ...framing, ...handlers[method](params) } });
  });
  return url;
}

function authProvider() {
  const kept = {};
  const redirectUrl = "http://127.0.0.1/callback";
  return {
    logins: [],
    redirectUrl,
    clientMetadata: { redirect_uris: [redirectUrl] },
    clientInformation: () => ({ client_id: "host" }),
    tokens: () => kept.tokens,
    saveTokens: (tokens) => void Object.assign(kept, { tokens }),
    discoveryState: () => kept.discovery,
    saveDiscoveryState: (discovery) => void Object.assign(kept, { discovery }),
    codeVerifier: () => kept.verifier,
    saveCodeVerifier: (verifier) => void Object.assign(kept, { verifier }),
    redirectToAuthorization(url) {
      this.logins.push(url.searchParams.get("code_challenge"));
    },
  };
}

describe.each([
  ["SDK 1.x", false, () => new ClientV1(IDENTITY), HttpV1, UnauthorizedV1],
  ["client 2.x", false, () => new Client(IDENTITY), StreamableHTTPClientTransport, UnauthorizedError],
  [
    "client 2.x, stateless",
    true,
    () => new Client(IDENTITY, STATELESS),
    StreamableHTTPClientTransport,
    UnauthorizedError,
  ],
])("with %s, one login does", (_, stateless, open, Transport, Unauthorized) => {
  test.each(["at once", "once the login has begun", "only after it"])(
    "when the host lists %s",
    async (when) => {
      const provider = authProvider();
      const transport = new Transport(new URL(await protectedServer(stateless)), { authProvider: provider });
      const { consent, names, events } = await connect(transport, { client: open() });

      if (when !== "at once") await eventually(() => expect(events("listing-failed")).not.toEqual([]));
      if (when !== "only after it") await expect(names()).rejects.toBeInstanceOf(Unauthorized);
      await transport.finishAuth(provider.logins[0]);

      await names();
      await approve(consent);
      expect(await names()).toEqual(["count_notes"]);
      expect(provider.logins).toHaveLength(1);
    },
  );
});
