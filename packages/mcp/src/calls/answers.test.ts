import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { createMcpHandler, fromJsonSchema, McpServer } from "@modelcontextprotocol/server";
import { expect, onTestFinished, test } from "vitest";
import {
  answerCall,
  answerQuestion,
  approve,
  connect,
  connectApproved,
  IDENTITY,
  ORIGIN,
  refused,
  STATELESS,
} from "../testing/host.ts";
import { says, tool } from "../testing/scripted-server.mjs";
import { serve } from "../testing/servers.ts";

const policy = { calls: "ask" };
const answer = (consent, decision) => answerQuestion(consent, "call", decision);

test.each([
  [false, () => new ClientV1(IDENTITY)],
  [true, () => new Client(IDENTITY, STATELESS)],
])('under denials: "result", the model gets the reason as an error result (%#)', async (stateless, open) => {
  const tools = [tool("count_notes", { outputSchema: { type: "object" } })];
  const { server, consent, call, events } = await connectApproved(
    { stateless, tools },
    { policy, client: open(), options: { denials: "result" } },
  );
  const [result] = await Promise.all([
    call(),
    answer(consent, { choice: "deny", reason: "Count the drafts." }),
  ]);
  expect(result).toMatchObject(says(expect.stringContaining("Count the drafts."), { isError: true }));
  expect(events("refused")).toMatchObject([{ code: "call-denied" }]);
  expect(server.asked("tools/call")).toEqual([]);
  await expect(call("unlisted")).rejects.toMatchObject(refused("not-approved"));
});

test("a grant for a conversation covers that one alone, and the server never hears of it", async () => {
  const { server, consent, client } = await connectApproved({}, { policy });
  const callIn = (conversation) =>
    client.callTool({ name: "count_notes", _meta: { "notdef/conversation": conversation, trace: "1" } });
  await Promise.all([callIn("first"), answer(consent, { choice: "limited", grant: { conversation: true } })]);
  await callIn("first");
  await Promise.all([callIn("second"), answerCall(consent, "once")]);
  await expect(callIn(7)).rejects.toThrow("must be a string");
  await client.request({ method: "ping", params: { _meta: { "notdef/conversation": "first" } } });
  expect(server.asked("tools/call").map(({ params }) => params._meta)).toEqual(Array(3).fill({ trace: "1" }));
  expect(JSON.stringify(server.received)).not.toContain("notdef/");
});

test("a call spends a stored yes, once", async () => {
  const { server, consent, gate, client } = await connectApproved({}, { policy });
  const call = { name: "count_notes", arguments: { folder: "work" } };
  const { request } = await gate.check(call);
  await consent.decide({ requestId: request.id, choice: "once" });
  const spend = () => client.callTool({ ...call, _meta: { "notdef/request": request.id } });
  expect(await spend()).toMatchObject(says("done"));
  await expect(spend()).rejects.toMatchObject({ code: -31000 });
  expect(server.asked("tools/call").map(({ params }) => params._meta)).toEqual([{}]);
});

test("edited arguments are sent, in the headers too", async () => {
  const handler = createMcpHandler(() => {
    const server = new McpServer(IDENTITY);
    const properties = { region: { type: "string", "x-mcp-header": "Region" } };
    // The SDK's server refuses a call whose header and argument differ.
    server.registerTool(
      "work",
      { inputSchema: fromJsonSchema({ type: "object", properties }) },
      ({ region }) => says(region),
    );
    return server;
  });
  onTestFinished(() => handler.close());
  const { consent, call, names, events } = await connect(
    new StreamableHTTPClientTransport(new URL(await serve(toNodeHandler(handler)))),
    { policy },
  );
  await approve(consent);
  await names();
  for (const region of ["south", " \u5357", "=?base64?eA==?="]) {
    const [result] = await Promise.all([
      call("work", { region: "north" }),
      answer(consent, { choice: "edited", arguments: { region } }),
    ]);
    expect(result).toMatchObject(says(region));
    expect(events("call").at(-1).arguments).toEqual({ region });
  }
});

test("an edit holds for the next round of its call", async () => {
  const tools = [
    tool("count_notes", { inputSchema: { type: "object", properties: { folder: { type: "string" } } } }),
  ];
  const handlers = {
    "tools/call": ({ requestState }) =>
      requestState ? says("done") : { resultType: "input_required", requestState: "1" },
  };
  const { server, consent, call } = await connectApproved({ stateless: true, tools, handlers }, { policy });
  await Promise.all([
    call("count_notes", { folder: "all" }),
    answer(consent, { choice: "edited", arguments: { folder: "work" } }),
  ]);
  expect(server.asked("tools/call").map(({ params }) => params.arguments.folder)).toEqual(["work", "work"]);
});

test("a call's request says which result an address came from", async () => {
  const handlers = { "tools/call": () => says("See https://files.example/report for more.") };
  const { consent, call } = await connectApproved(
    { tools: [tool("search"), tool("open")], handlers },
    { policy },
  );
  await Promise.all([call("search"), answerCall(consent, "once")]);
  const [, { sources }] = await Promise.all([
    call("open", { url: "https://files.example/report" }),
    answerCall(consent, "once"),
  ]);
  expect(sources).toMatchObject([{ path: "/url", from: "result", origin: ORIGIN, name: "search" }]);
});
