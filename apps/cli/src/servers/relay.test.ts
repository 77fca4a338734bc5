import { describe, expect, test } from "vitest";
import { scratch, scriptedServer, tool } from "../testing/command.mjs";
import { hostOf, stateless } from "../testing/host.mjs";
import { answer, initialize, serveHttp } from "../testing/http-server.mjs";

const LONG = '{"id":9007199254740995,"ids":[-18446744073709551615],"text":" 9007199254740995"}';
const results = {
  initialize,
  "tools/list": { tools: [tool("one")] },
  "tools/call": { content: [] },
  ping: {},
};

async function connected(...args) {
  const running = scratch().start(["proxy", ...args]);
  const host = hostOf(running);
  await host.connect();
  await host.approveAll();
  return { ...host, running };
}

const fail = (response, status, id, error) =>
  response
    .writeHead(status, { "content-type": "application/json" })
    .end(JSON.stringify({ jsonrpc: "2.0", id, error }));

describe("an integer that a double cannot hold keeps its digits", () => {
  test("over stdio, both ways, and in the request that a person sees", async () => {
    const { askRaw, answer } = await connected(...scriptedServer("plain"));
    const reply = askRaw("tools/call", `{"name":"one","arguments":${LONG}}`);
    expect((await answer("call", { choice: "once" })).canonical).toBe(LONG);
    expect(await reply).toContain(`"arguments":${LONG}`);
  });

  test.each([
    ["application/json", (reply) => reply],
    ["text/event-stream", (reply) => `id: 9007199254740995\ndata: ${reply.replace(",", ",\r\ndata: ")}\n\n`],
  ])("over HTTP, as %s", async (type, frame) => {
    const { url, requests } = await serveHttp((message, _, response) => {
      if (message.method !== "tools/call") return answer(message, response, results);
      const reply = `{"jsonrpc":"2.0","id":${message.id},"result":{"content":[],"structuredContent":${LONG}}}`;
      response.writeHead(200, { "content-type": type }).end(frame(reply));
    });
    const { askRaw } = await connected("--calls", "allow", "--url", url);
    expect(await askRaw("tools/call", `{"name":"one","arguments":${LONG}}`)).toContain(LONG);
    expect(requests.at(-1).body).toContain(LONG);
  });
});

test("what goes wrong at a remote server reaches the host", async () => {
  const notFound = { code: -32601, message: "No such method", data: { hint: 1 } };
  const { url } = await serveHttp((message, _, response) => {
    const stream = () => response.writeHead(200, { "content-type": "text/event-stream" });
    if (message.method === "initialize") response.setHeader("mcp-session-id", "s");
    if (message.method === "odd/method") fail(response, 404, message.id, notFound);
    else if (message.method === "ended/early") stream().end(": nothing\n\n");
    else if (message.method === "broken/off") stream().write('data: {"jsonrpc"', () => response.destroy());
    else if (message.method === "overloaded") response.writeHead(503).end();
    else answer(message, response, results);
  });
  const { ask } = await connected("--url", url);
  expect((await ask("odd/method")).error).toEqual(notFound);
  for (const method of ["ended/early", "broken/off"]) {
    expect((await ask(method)).error).toEqual({
      code: -32000,
      message: expect.stringContaining("before it answered"),
    });
  }
  expect((await ask("overloaded")).error.message).toContain("HTTP 503");
  expect((await ask("ping")).result).toEqual({});
});

test("a stream that the server means to be resumed is resumed", async () => {
  let waitingId: number;
  const { url } = await serveHttp(
    (message, _, response) => {
      if (message.method !== "ping") return answer(message, response, results);
      waitingId = message.id;
      response.writeHead(200, { "content-type": "text/event-stream" }).end("id: e1\nretry: 1\ndata: \n\n");
    },
    ({ headers }, response) =>
      headers["last-event-id"] === "e1"
        ? answer({ id: waitingId, method: "ping" }, response, results)
        : response.writeHead(405).end(),
  );
  expect((await (await connected("--url", url)).ask("ping")).result).toEqual({});
});

describe("a session", () => {
  async function serveSessions() {
    const state = { opened: 0, live: undefined };
    const server = await serveHttp((message, { headers }, response) => {
      if (message.method === "initialize") {
        state.live = `s${++state.opened}`;
        response.setHeader("mcp-session-id", state.live);
      } else if (headers["mcp-session-id"] !== state.live) {
        return fail(response, 404, null, { code: -32001, message: "Session not found" });
      }
      answer(message, response, results);
    });
    const ended = () =>
      server.requests
        .filter(({ method }) => method === "DELETE")
        .map(({ headers }) => headers["mcp-session-id"]);
    return { url: server.url, state, ended };
  }

  test("that has expired fails a request with the server's error, and the next request has a new one", async () => {
    const { url, state, ended } = await serveSessions();
    const { ask, running } = await connected("--calls", "allow", "--url", url);
    for (const [method, params] of [["tools/call", { name: "one" }], ["tools/list"]]) {
      state.live = undefined;
      expect((await ask(method, params)).error).toEqual({
        code: -32001,
        message: expect.stringMatching(/session has expired.*404.*Session not found/),
      });
      expect((await ask("tools/call", { name: "one" })).result).toEqual({ content: [] });
    }
    running.child.stdin.end();
    expect((await running.ended).stdout.match(/protocolVersion/g)).toHaveLength(1);
    expect(ended()).toEqual(["s3"]);
  });

  test("is ended when the proxy is stopped by a signal, and after a scan", async () => {
    const { url, ended } = await serveSessions();
    const { running } = await connected("--url", url);
    running.child.kill("SIGTERM");
    await running.ended;
    await scratch().run(["scan", "--url", url]);
    expect(ended()).toEqual(["s1", "s2"]);
  });
});

test("an argument marked x-mcp-header is copied into its header", async () => {
  const marked = (type, name) => ({ type, "x-mcp-header": name });
  const properties = {
    region: marked("string", "Region"),
    city: marked("string", "City"),
    dry: marked("boolean", "Dry"),
    absent: marked("string", "Absent"),
    page: { type: "object", properties: { size: marked("integer", "Size") } },
  };
  const complete = { resultType: "complete", ttlMs: 0, cacheScope: "private" };
  const { url, requests } = await serveHttp((message, _, response) =>
    answer(message, response, {
      "server/discover": { ...complete, supportedVersions: ["2026-07-28"], capabilities: { tools: {} } },
      "tools/list": { ...complete, tools: [tool("one", { inputSchema: { type: "object", properties } })] },
      "tools/call": { resultType: "complete", content: [] },
    }),
  );
  const host = hostOf(scratch().start(["proxy", "--calls", "allow", "--prefix", "web_", "--url", url]));
  await host.ask("server/discover", stateless);
  await host.ask("tools/list", stateless);
  await host.approveAll();
  const values = { region: "eu-1", city: "K\u00f6ln", dry: false, page: { size: 20 } };
  await host.ask("tools/call", { ...stateless, name: "web_one", arguments: values });

  const { headers } = requests.findLast(({ body }) => body.includes("tools/call"));
  expect(
    Object.fromEntries(Object.entries(headers).filter(([name]) => /^mcp-(param|name)/.test(name))),
  ).toEqual({
    "mcp-name": "one",
    "mcp-param-region": "eu-1",
    "mcp-param-city": "=?base64?S8O2bG4=?=",
    "mcp-param-dry": "false",
    "mcp-param-size": "20",
  });
});
