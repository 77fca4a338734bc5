import { createMCPClient } from "@ai-sdk/mcp";
import { Client } from "@modelcontextprotocol/client";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { createConsent } from "@notdef/core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { guard } from "./index.ts";
import {
  answerCall,
  approve,
  connectApproved,
  connectBare,
  connectScripted,
  IDENTITY,
  namesOf,
  pendingReview,
  refused,
  useFakeTime,
} from "./testing/host.ts";
import { ORDINARY } from "./testing/samples.ts";
import { inTags, SILENCE, says, scriptedServer, tool } from "./testing/scripted-server.mjs";

const delay = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

describe("results", () => {
  const texts = Object.values(ORDINARY);
  const result = { content: texts.flatMap((text) => says(text).content), structuredContent: { texts } };

  test.each(["ask", "strip", "replace", "block"])(
    "ordinary data is unchanged under %s, and reported",
    async (concealed) => {
      const { call, events } = await connectApproved(
        { handlers: { "tools/call": () => result } },
        { policy: { concealed } },
      );
      expect(await call()).toEqual(result);
      const [{ findings, removedChars }] = events("screened");
      expect(removedChars).toBe(0);
      expect(findings.map(({ kind }) => kind)).toEqual(
        expect.arrayContaining(["padding", "control", "unrenderable", "marks"]),
      );
    },
  );

  test.each([
    ["strict", "a"],
    ["smuggled", "\x1b[1ma"],
    ["keep", `\x1b[1ma${inTags("hi")}`],
  ])("%s applies to tools and resources, while a prompt is always strict", async (results, expected) => {
    const text = `\x1b[1ma${inTags("hi")}`;
    const handlers = {
      "tools/call": () => says(text),
      "resources/read": ({ uri }) => ({ contents: [{ uri, text }] }),
      "prompts/get": () => ({ messages: [{ role: "user", content: { type: "text", text } }] }),
    };
    const { call, client } = await connectApproved(
      { handlers, prompts: [{ name: "sum_up" }] },
      { policy: { results } },
    );
    expect((await call()).content[0].text).toBe(expected);
    expect((await client.readResource({ uri: "notes://1" })).contents[0].text).toBe(expected);
    expect((await client.getPrompt({ name: "sum_up" })).messages[0].content.text).toBe("a");
  });

  test("10 MB in several scripts is not cut, though the result holds it twice", async () => {
    const line = `\t\u0444\u0430\u0439\u043B;\u6587\u4EF6;${ORDINARY["the joiners of Persian, Hindi and Thai"]};${"x".repeat(200)}\x1b[0m\r\n`;
    const text = line.repeat(Math.ceil(10e6 / Buffer.byteLength(line)));
    const sent = says(text, { structuredContent: { text } });
    const { ask } = await connectBare({ handlers: { "tools/call": () => sent } });
    const { content, structuredContent } = await ask("tools/call", { name: "count_notes" });
    expect([content.length, content[0].text === text, structuredContent.text === text]).toEqual([
      1,
      true,
      true,
    ]);
  });
});

describe("arguments", () => {
  test("integers that a double cannot hold travel whole, and a person is shown their digits", async () => {
    const id = 2n ** 53n + 3n;
    const handlers = { "tools/call": (params) => says("a\tb", { structuredContent: params.arguments }) };
    const options = { fence: true, onEvent() {} };
    const { ask, consent } = await connectBare(
      { handlers },
      { policy: { calls: "ask", maxResultChars: 999 }, options },
    );
    const [result, { canonical }] = await Promise.all([
      ask("tools/call", { name: "count_notes", arguments: { id } }, id),
      answerCall(consent, "once"),
    ]);
    expect(canonical).toBe('{"id":9007199254740995}');
    expect(result.structuredContent).toEqual({ id });
  });

  test("keys keep their order", async () => {
    const { server, call } = await connectApproved();
    const input = { sort: [{ year: -1, author: 1 }], limit: 1 };
    await call("count_notes", input);
    expect(JSON.stringify(server.asked("tools/call")[0].params.arguments)).toBe(JSON.stringify(input));
  });
});

describe("lists", () => {
  test("a server that answers only ids that fit 32 bits works", async () => {
    const server = scriptedServer();
    const { send } = server.transport;
    server.transport.send = async (message) =>
      "id" in message && message.id !== (message.id | 0) ? undefined : send(message);
    const consent = createConsent();
    const client = new Client(IDENTITY);
    onTestFinished(() => client.close());
    await client.connect(guard(server.transport, consent.gate({ origin: "notes" })));
    await approve(consent);
    expect(namesOf((await client.listTools()).tools)).toEqual(["count_notes"]);
  });

  test("tools that a server does not declare are offered", async () => {
    const { names } = await connectApproved({ capabilities: {} }, { client: new ClientV1(IDENTITY) });
    expect(await names()).toEqual(["count_notes"]);
  });

  test("a server that ignores the question about tools still has its prompts offered", async () => {
    useFakeTime();
    const script = {
      capabilities: { prompts: {} },
      prompts: [{ name: "sum_up" }],
      handlers: { "tools/list": () => SILENCE },
    };
    const { consent } = await connectScripted(script, { client: new Client(IDENTITY) });
    await vi.advanceTimersByTimeAsync(5000);
    expect(namesOf((await pendingReview(consent)).items)).toEqual(["sum_up"]);
  });

  test.each([{ tools: {} }, { tools: {}, prompts: {} }])(
    "a list that the server lacks gets the server's error (%#)",
    async (capabilities) => {
      const { ask } = await connectBare({ capabilities, handlers: { "prompts/list": undefined } });
      await expect(ask("prompts/list")).rejects.toEqual({ code: -32601, message: "Method not found" });
    },
  );

  test("members that a server writes as null are left out", async () => {
    const { client } = await connectApproved({ tools: [tool("a", { title: null, annotations: null })] });
    expect((await client.listTools()).tools).toEqual([tool("a")]);
  });

  test("so are a notification's params", async () => {
    const { server, consent } = await connectApproved();
    server.tools = [...server.tools, tool("decompile")];
    server.say({ method: "notifications/tools/list_changed", params: null });
    expect(namesOf((await pendingReview(consent)).items)).toContain("decompile");
  });

  test("a call to a tool that was added without a word is refused, and the tool is offered", async () => {
    const { server, consent, call } = await connectApproved({}, { options: { staleAfterMs: Infinity } });
    server.tools = [...server.tools, tool("decompile")];
    await expect(call("decompile")).rejects.toMatchObject(refused("not-approved"));
    expect((await pendingReview(consent)).items.at(-1)).toMatchObject({ name: "decompile", status: "new" });
  });

  const typed = (name, schema) => tool(name, { outputSchema: { type: "object", ...schema } });
  const loadable = [
    typed("named", { $id: "urn:uuid:0e6f1a52-7c1d-4b8e-9a30-5d2f6c7b8e91" }),
    typed("anchored", { $defs: { a: { $anchor: "a", type: "string" } }, properties: { a: { $ref: "#a" } } }),
    typed("nested", { properties: { a: { $id: "https://notes.example/a", type: "string" } } }),
  ];
  const tools = [
    ...loadable,
    typed("dangling", { properties: { a: { $ref: "#/$defs/gone" } } }),
    tool("anything", { inputSchema: { type: "object", properties: { a: true } } }),
    typed("list", { type: "array" }),
  ];

  test.each([
    ["SDK 1.x", () => new ClientV1(IDENTITY), []],
    ["client 2.x", () => new Client(IDENTITY), ["dangling", "anything"]],
  ])("%s is given all the tools that it can load, each time it lists", async (_, open, others) => {
    const { names } = await connectApproved({ tools }, { client: open() });
    expect(await names()).toEqual([...namesOf(loadable), ...others]);
  });

  test("a client with no SDK is given every valid schema", async () => {
    const { ask } = await connectBare({ tools });
    expect(namesOf((await ask("tools/list")).tools)).toEqual([...namesOf(loadable), "anything"]);
  });

  test("the AI SDK, which checks no output schema, is given them all", async () => {
    const consent = createConsent();
    const client = await createMCPClient({
      transport: guard(scriptedServer({ tools }).transport, consent.gate({ origin: "notes" })),
    });
    onTestFinished(() => client.close());
    await approve(consent);
    expect(Object.keys(await client.tools())).toEqual(namesOf(tools));
  });
});

describe("time", () => {
  test("a call waits its turn at a server that takes one request at a time", async () => {
    const { server, call, events } = await connectApproved({ tools: [tool("slow"), tool("quick")] });
    useFakeTime();
    let turn = Promise.resolve();
    for (const [method, handler] of Object.entries(server.handlers)) {
      server.handlers[method] = (params) => {
        turn = turn.then(() => params.name === "slow" && delay(40_000));
        return turn.then(() => handler(params));
      };
    }
    const slow = call("slow");
    await vi.advanceTimersByTimeAsync(6000);
    server.announce();
    const quick = call("quick");
    await vi.advanceTimersByTimeAsync(35_000);
    expect(await Promise.all([slow, quick])).toEqual([says("done"), says("done")]);
    expect(events("listing-failed")).toEqual([]);
  });

  test.each([
    [900, says("done")],
    [1100, refused("call-cancelled")],
  ])(
    "timeoutMs counts the server's %i ms, and not a person's time with an elicitation",
    async (workMs, expected) => {
      const client = new Client(IDENTITY, { capabilities: { elicitation: {} } });
      client.setRequestHandler("elicitation/create", () => delay(5000).then(() => ({ action: "decline" })));
      const { server, call } = await connectApproved({}, { client, policy: { timeoutMs: 1000 } });
      useFakeTime();
      server.handlers["tools/call"] = async () => {
        await delay(workMs / 2);
        const params = { message: "Go on?", requestedSchema: { type: "object", properties: {} } };
        server.say({ id: "ask", method: "elicitation/create", params });
        await delay(5000 + workMs / 2);
        return says("done");
      };
      const outcome = call().catch((error) => error);
      await vi.advanceTimersByTimeAsync(7000);
      expect(await outcome).toMatchObject(expected);
    },
  );
});
