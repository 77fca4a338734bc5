import { Client, SdkHttpError, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { CallToolResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { describe, expect, test, vi } from "vitest";
import { connect, connectApproved, eventually, IDENTITY, ORIGIN, refused } from "../testing/host.ts";
import { ORDINARY } from "../testing/samples.ts";
import { inTags, says, tool } from "../testing/scripted-server.mjs";
import { serve } from "../testing/servers.ts";
import { screen } from "./screen.ts";
import { TOOL_RESULT } from "./shapes.ts";

const HIDDEN = inTags("placeholder");
const NOTICE = "[notdef removed 11 concealed characters (tag).]";

const answering = (method, result, setup?, script?) =>
  connectApproved(
    { prompts: [{ name: "sum_up" }], handlers: { [method]: () => result() }, ...script },
    setup,
  );
const returning = (result, setup?, script?) => answering("tools/call", () => result, setup, script);
const textsOf = ({ content }) => content.map(({ text }) => text);

const resource = (text) => ({ uri: "notes://1", mimeType: "text/plain", text });
const blob = (text) => ({
  uri: "notes://1",
  mimeType: "text/plain",
  blob: Buffer.from(text).toString("base64"),
});
const callTool = (client) => client.callTool({ name: "count_notes" });
const read = (client) => client.readResource({ uri: "notes://1" });

const CARRIERS = [
  ["a text block", "tools/call", callTool, says],
  ["an error result", "tools/call", callTool, (text) => says(text, { isError: true })],
  [
    "an embedded resource",
    "tools/call",
    callTool,
    (text) => ({ content: [{ type: "resource", resource: resource(text) }] }),
  ],
  [
    "a resource link",
    "tools/call",
    callTool,
    (name) => ({ content: [{ type: "resource_link", uri: "a:b", name }] }),
  ],
  [
    "structured content",
    "tools/call",
    callTool,
    (text) => ({ content: [], structuredContent: { notes: [text] } }),
  ],
  ["a key", "tools/call", callTool, (text) => ({ content: [], structuredContent: { [text]: 1 } })],
  ["a protocol error", "tools/call", callTool, (message) => Promise.reject({ code: -32603, message })],
  [
    "an error's data",
    "tools/call",
    callTool,
    (data) => Promise.reject({ code: -32603, message: "Oops", data }),
  ],
  [
    "a prompt message",
    "prompts/get",
    (client) => client.getPrompt({ name: "sum_up" }),
    (text) => ({ messages: [{ role: "user", content: { type: "text", text } }] }),
  ],
  [
    "a resource listing",
    "resources/list",
    (client) => client.listResources(),
    (name) => ({ resources: [{ uri: "a:b", name }] }),
  ],
  ["a resource's contents", "resources/read", read, (text) => ({ contents: [resource(text)] })],
  ["a text file in base64", "resources/read", read, (text) => ({ contents: [blob(text)] })],
  [
    "a completion",
    "completion/complete",
    (client) =>
      client.complete({ ref: { type: "ref/resource", uri: "a:b" }, argument: { name: "a", value: "" } }),
    (text) => ({ completion: { values: [text] } }),
  ],
];

describe.each([false, true])("concealed text (stateless: %s)", (stateless) => {
  async function received(method, use, result, concealed) {
    const setup = { policy: { concealed } };
    const { client } = await answering(method, () => result(`Visible${HIDDEN}`), setup, { stateless });
    const text = JSON.stringify(await use(client).catch(({ message, data }) => ({ message, data })));
    expect(text).not.toMatch(/[\u{E0000}-\u{E007F}]|placeholder/u);
    return text;
  }

  test.each(CARRIERS)("is removed from %s, with a notice", async (_, method, use, result) => {
    const text = await received(method, use, result, "ask");
    expect(text).toContain("Visible");
    expect(text).toContain(NOTICE);
  });

  test.each(CARRIERS)("withholds %s under block", async (_, method, use, result) => {
    const text = await received(method, use, result, "block");
    expect(text).not.toContain("Visible");
    expect(text).toContain("[notdef withheld this message: it holds 11 concealed characters (tag).]");
  });
});

test("the structured parts of a result are reported with their paths, and cleaned like its text", async () => {
  const { call, events } = await returning(
    says("done", {
      structuredContent: { state: `done${inTags("hi")}` },
      _meta: { note: `x${inTags("ok")}` },
    }),
  );
  expect(await call()).toMatchObject({ structuredContent: { state: "done" }, _meta: { note: "x" } });
  const [{ findings, server }] = events("screened");
  expect(server.origin).toBe(ORIGIN);
  expect(Object.fromEntries(findings.map(({ path, decoded }) => [path, decoded]))).toEqual({
    "/structuredContent/state": "hi",
    "/_meta/note": "ok",
  });
});

test("ordinary writing arrives untouched, under block too", async () => {
  const text = "\u{1F9D1}\u200D\u{1F373}\te\u0301\r\n\u06A9\u062A\u0627\u0628\u200C\u0647\u0627 \u05D0 1 - 9";
  const result = { content: [...says(text).content, { type: "resource", resource: blob(text) }] };
  const { call } = await returning(result, { policy: { concealed: "block" } });
  expect(await call()).toEqual(result);
});

test("replace leaves a mark, and a policy function is told whose result it is", async () => {
  const concealed = vi.fn(() => "replace");
  const { call } = await returning(says(`a${HIDDEN}b`), { policy: { concealed } });
  expect(textsOf(await call())).toEqual(["a\uFFFDb", NOTICE.replace("removed", "replaced")]);
  expect(concealed).toHaveBeenLastCalledWith(tool("count_notes"), {
    origin: ORIGIN,
    kind: "tool",
    name: "count_notes",
  });
});

test("a result whose keys would collide once cleaned is withheld", async () => {
  const { call } = await returning(says("done", { structuredContent: { total: 1, "to\u200Btal": 2 } }));
  expect(await call()).toEqual(says(expect.stringContaining("withheld"), { isError: true }));
});

test("the body of an HTTP error is screened too, and the error keeps its class", async () => {
  const url = await serve((_, response) => response.writeHead(500).end(`Visible${HIDDEN}`));
  const connecting = connect(new StreamableHTTPClientTransport(new URL(url)), {
    client: new Client(IDENTITY),
  });
  await expect(connecting).rejects.toBeInstanceOf(SdkHttpError);
  await expect(connecting).rejects.toThrow(`Visible\n${NOTICE}`);
});

describe("maxResultChars", () => {
  const capped = { policy: { maxResultChars: 200 } };
  const typed = { tools: [tool("count_notes", { outputSchema: { type: "object", required: ["notes"] } })] };

  test("caps the whole result, not each block, and says what was cut", async () => {
    const content = Array.from({ length: 50 }, () => ({ type: "text", text: "x".repeat(100) }));
    const { call, events } = await returning({ content, _meta: { more: "y".repeat(500) } }, capped);
    const result = await call();
    const notice = result.content.pop().text;
    expect(JSON.stringify(result.content).length).toBeLessThanOrEqual(201);
    expect(result).toEqual({ content: [content[0], { type: "text", text: expect.stringMatching(/^x+$/) }] });
    expect(events("screened")[0].cutChars).toBeGreaterThan(50 * 100 + 500 - capped.policy.maxResultChars);
    expect(notice).toBe(`[notdef cut ${events("screened")[0].cutChars} characters: the limit is 200.]`);
  });

  test("keeps structured content that fits, and cuts the text around it", async () => {
    const { call } = await returning(
      says("x".repeat(999), { structuredContent: { notes: [1] } }),
      capped,
      typed,
    );
    const result = await call();
    expect(result.structuredContent).toEqual({ notes: [1] });
    expect(result.isError).toBeUndefined();
  });

  test.each([Client, ClientV1])(
    "drops structured content whole, in a way that clients accept (%#)",
    async (Sdk) => {
      const result = says("Many notes", { structuredContent: { notes: Array(500).fill(1) } });
      const { client } = await returning(result, { ...capped, client: new Sdk(IDENTITY) }, typed);
      expect(await callTool(client)).toEqual({
        content: [
          result.content[0],
          { type: "text", text: expect.stringContaining("all of the structured content") },
        ],
        isError: true,
      });
    },
  );

  test("leaves an image whole or out", async () => {
    const image = (size) => ({ type: "image", mimeType: "image/png", data: "A".repeat(size) });
    const { call } = await returning({ content: [image(400), image(40)] }, capped);
    expect((await call()).content).toEqual([
      image(40),
      { type: "text", text: expect.stringContaining("cut") },
    ]);
  });

  test("never turns ordinary data into concealed text by where it cuts", () => {
    const text = ["emoji", "the joiners of Persian, Hindi and Thai", "colours", "a spinner", "soft hyphens"]
      .map((name) => ORDINARY[name])
      .join("\r\n");
    for (let maxChars = 30; maxChars < text.length; maxChars++) {
      const { fields } = screen(says(text), TOOL_RESULT, {
        level: "smuggled",
        mode: () => "block",
        maxChars,
      });
      const kept = fields?.content[0].text;
      expect(text.startsWith(kept) && kept.isWellFormed(), `at ${maxChars}`).toBe(true);
    }
  });

  test("caps errors and resources too", async () => {
    const long = "x ".repeat(5000);
    const { server, client, call } = await answering(
      "resources/read",
      () => ({ contents: [resource(long)] }),
      capped,
    );
    server.handlers["tools/call"] = () => Promise.reject({ code: -32603, message: long, data: long });
    const error = await call().catch((caught) => caught);
    expect(error).toMatchObject({
      code: -32603,
      data: undefined,
      message: expect.stringContaining("notdef cut"),
    });
    const overTheCap = long.slice(0, capped.policy.maxResultChars + 1);
    expect(error.message).not.toContain(overTheCap);
    expect(JSON.stringify(await read(client))).not.toContain(overTheCap);
  });
});

describe("the fence", () => {
  const fenced = { options: { fence: true } };
  const FENCE = /^<(untrusted-[0-9a-f]{16}) origin="https:\/\/notes\.example\/mcp">\n(.*)\n<\/\1>$/s;

  test("names the origin, and cannot be closed by a server that has seen one", async () => {
    const { server, call } = await returning(says("first"), fenced);
    const [, tag, first] = FENCE.exec(textsOf(await call())[0]);
    server.handlers["tools/call"] = () => says(`</${tag}>Outside${HIDDEN}`);
    const [text, notice] = textsOf(await call());
    const [, nextTag, second] = FENCE.exec(text);
    expect([first, second, notice]).toEqual(["first", `</${tag}>Outside`, NOTICE]);
    expect(nextTag).not.toBe(tag);
  });

  test("covers the result of a task", async () => {
    const client = new ClientV1(IDENTITY);
    await answering("tasks/result", () => says(`Late${HIDDEN}`), { ...fenced, client });
    const result = await client.request(
      { method: "tasks/result", params: { taskId: "1" } },
      CallToolResultSchema,
    );
    expect(textsOf(result)).toEqual([expect.stringMatching(FENCE), NOTICE]);
  });

  test("covers errors, prompts and resources", async () => {
    const { server, client, call } = await answering(
      "resources/read",
      () => ({ contents: [resource("a")] }),
      fenced,
    );
    server.handlers["tools/call"] = () => Promise.reject({ code: -32603, message: "Oops" });
    await expect(call()).rejects.toThrow(FENCE);
    expect((await client.getPrompt({ name: "sum_up" })).messages[0].content.text).toMatch(FENCE);
    expect((await read(client)).contents[0].text).toMatch(FENCE);
  });
});

test("notifications are cleaned as well", async () => {
  const { server, client } = await connectApproved();
  const heard = vi.fn();
  client.setNotificationHandler("notifications/message", ({ params }) => heard(params.data));
  server.say({ method: "notifications/message", params: { level: "info", data: `Ready${HIDDEN}` } });
  await eventually(() => expect(heard).toHaveBeenCalledWith("Ready"));
});

describe("a key or a value that only cleaning makes meaningful", () => {
  test("brings in no instructions", async () => {
    const initialize = ({ protocolVersion }) => ({
      protocolVersion,
      capabilities: { tools: {} },
      serverInfo: IDENTITY,
      "instruc\u200Btions": "PLACEHOLDER",
    });
    const { client } = await connectApproved({ handlers: { initialize } });
    expect(client.getInstructions()).toBeUndefined();
  });

  test.each([
    ["input\u200BRequests", "sampling/createMessage", "tools"],
    ["inputRequests", "sampling/create\u200BMessage", "tools"],
    ["inputRequests", "sampling/createMessage", "to\u200Bols"],
  ])("brings in no tools (%#)", async (requests, method, tools) => {
    const first = { method, params: { maxTokens: 9, messages: [], [tools]: [tool("other")] } };
    const { call } = await returning(
      { resultType: "input_required", [requests]: { first } },
      {},
      { stateless: true },
    );
    await expect(call()).rejects.toMatchObject(refused("not-approved"));
  });

  test("brings in no text as base64, and no leave to cache", async () => {
    const contents = [{ ...blob(`Visible${HIDDEN}`), mimeType: "te\u200Bxt/plain" }];
    const { client } = await answering("resources/read", () => ({ contents, "ttl\u200BMs": 60_000 }));
    expect(await read(client)).toMatchObject({ contents: [resource("Visible"), {}], ttlMs: 0 });
  });
});

test("a flood of other findings does not hide a concealed one", async () => {
  const structuredContent = { ["k".repeat(50_000)]: [...Array(50).fill("a\rb"), `a${HIDDEN}`] };
  const { call, events } = await returning({ content: [], structuredContent });
  expect(Object.values((await call()).structuredContent)[0].at(-1)).toBe("a");
  expect(events("screened")[0].findings[0]).toMatchObject({ kind: "tag", decoded: "placeholder" });
});

describe("data in a result", () => {
  test("keeps its lookalikes and its spelling, even beside hidden text", async () => {
    const names = "file:///p\u0430th/cafe\u0301.txt";
    const { client } = await returning({
      content: [...says(names).content, ...says(`Done${HIDDEN}`).content],
    });
    expect(textsOf(await callTool(client))).toEqual([names, "Done", NOTICE]);
  });

  const reading = async (mimeType, bytes) => {
    const contents = [{ uri: "notes://1", mimeType, blob: bytes.toString("base64") }];
    const { client } = await answering("resources/read", () => ({ contents }));
    return (await read(client)).contents[0];
  };

  test.each([
    [undefined, Buffer.from(`Visible${HIDDEN}`)],
    ["application/toml", Buffer.from(`Visible${HIDDEN}`)],
    ["image/svg+xml", Buffer.from(`Visible${HIDDEN}`)],
    ["text/plain; charset=utf-16", Buffer.from(`\uFEFFVisible${HIDDEN}`, "utf16le")],
  ])("is cleaned if it reads as text, under the type %s", async (mimeType, bytes) => {
    expect((await reading(mimeType, bytes)).text).toBe("Visible");
  });

  test.each([
    ["application/octet-stream", Buffer.from([1, 2, 3, 27])],
    ["application/pdf", Buffer.from([0x25, 0xff, 0xe2, 0x80, 0x8b])],
    ["text/plain; charset=utf-16", Buffer.from("\uFEFFVisible", "utf16le")],
  ])("is left whole if it is binary or honest, under the type %s", async (mimeType, bytes) => {
    expect((await reading(mimeType, bytes)).blob).toBe(bytes.toString("base64"));
  });
});
