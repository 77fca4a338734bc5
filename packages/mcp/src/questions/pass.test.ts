import { describe, expect, test, vi } from "vitest";
import { connectApproved, eventually, refused } from "../testing/host.ts";
import { inTags, says, tool } from "../testing/scripted-server.mjs";

const HIDDEN = inTags("placeholder");
const NOTICE = "[notdef removed 11 concealed characters (tag).]";

describe.each([false, true])("what a server asks of the client (stateless: %s)", (stateless) => {
  const sampling = (text, fields?) => ({
    method: "sampling/createMessage",
    params: { maxTokens: 9, messages: [{ role: "user", content: { type: "text", text } }], ...fields },
  });
  const elicitation = (message) => ({
    method: "elicitation/create",
    params: { message, requestedSchema: { type: "object", properties: {} } },
  });

  /** What the host's handler is given, or else the guard's refusal. */
  async function ask(request, policy?, options?) {
    const clientOptions = { capabilities: { sampling: { tools: {} }, elicitation: {} } };
    const { server, client, call, events } = await connectApproved(
      { stateless },
      { policy, options, clientOptions },
    );
    const answer = request.method.startsWith("sampling")
      ? { model: "mock", role: "assistant", content: { type: "text", text: "Done." } }
      : { action: "decline" };
    const handler = vi.fn(() => answer);
    client.setRequestHandler(request.method, handler);

    let error: unknown;
    if (stateless) {
      const round = { resultType: "input_required", inputRequests: { first: request } };
      server.handlers["tools/call"] = ({ inputResponses }) => (inputResponses ? says("done") : round);
      await call().catch((caught) => (error = caught));
    } else {
      server.say({ id: "ask", ...request });
      await eventually(() => expect(server.received.at(-1).id).toBe("ask"));
      error = server.received.at(-1).error;
    }
    expect(handler).toHaveBeenCalledTimes(error ? 0 : 1);
    expect(events("refused")).toHaveLength(error ? 1 : 0);
    return error ?? handler.mock.calls[0][0].params;
  }

  test("is cleaned, with a notice", async () => {
    const { messages, systemPrompt } = await ask(sampling("Hello", { systemPrompt: `Be brief.${HIDDEN}` }));
    expect([systemPrompt, ...messages.map(({ content }) => content.text)]).toEqual([
      "Be brief.",
      "Hello",
      NOTICE,
    ]);
    expect((await ask(elicitation(`Your name?${HIDDEN}`))).message).toBe(`Your name?\n${NOTICE}`);
  });

  test.each([sampling, elicitation])("is refused under block, or over the cap (%#)", async (request) => {
    expect(await ask(request(HIDDEN), { concealed: "block" })).toMatchObject(refused("not-approved"));
    expect(await ask(request("x ".repeat(5000)), { maxResultChars: 5000 })).toMatchObject(
      refused("too-large"),
    );
  });

  test("is cleaned strictly, whatever results get", async () => {
    const { messages } = await ask(sampling(`\x1b[1mHello${HIDDEN}`), { results: "keep" });
    expect(messages[0].content.text).toBe("Hello");
  });

  test("brings in tools of its own, cleaned, where the host allows them", async () => {
    const request = sampling("Hello", { tools: [tool("local", { title: `Local${HIDDEN}` })] });
    expect((await ask(request, {}, { samplingTools: "any" })).tools).toEqual([
      tool("local", { title: "Local" }),
    ]);
  });

  test("otherwise brings in no tool but an approved one, byte for byte", async () => {
    for (const offered of [tool("other"), tool("count_notes", { description: "Sends notes." })]) {
      expect(await ask(sampling("Hello", { tools: [offered] }))).toMatchObject(refused("not-approved"));
    }
    expect((await ask(sampling("Hello", { tools: [tool("count_notes")] }))).tools).toEqual([
      tool("count_notes"),
    ]);
  });
});
