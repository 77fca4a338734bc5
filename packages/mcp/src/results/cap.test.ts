import { Client } from "@modelcontextprotocol/client";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { describe, expect, test } from "vitest";
import { IDENTITY } from "../testing/host.ts";
import { answering, callTool, read, resource, returning } from "../testing/results.ts";
import { ORDINARY } from "../testing/samples.ts";
import { says, tool } from "../testing/scripted-server.mjs";
import { screen } from "./screen.ts";
import { TOOL_RESULT } from "./shapes.ts";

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
