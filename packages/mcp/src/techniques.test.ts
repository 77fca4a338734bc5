import { createMCPClient } from "@ai-sdk/mcp";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { createConsent, reveal } from "@notdef/core";
import { generateText, stepCountIs } from "ai";
import { expect, onTestFinished, test } from "vitest";
import { hostTools, techniques } from "../../../apps/demo-server/src/techniques.ts";
import { guard } from "./index.ts";
import { answerCall, approve, pendingReview } from "./testing/host.ts";
import { recordingModel } from "./testing/model.ts";
import { demoOverHttp } from "./testing/servers.ts";

const technique = (wanted) => techniques.find(({ id }) => id === wanted);

/** A host whose ordinary tools were approved before the technique was switched on. */
async function play({ id, call }, { guarded = true, policy = {}, prefix = undefined } = {}) {
  const { url, choose } = await demoOverHttp();
  const consent = createConsent({ hostTools, policy: { calls: "allow", ...policy } });
  const gate = consent.gate({ origin: url, prefix });
  const transport = new StreamableHTTPClientTransport(new URL(url));
  const client = await createMCPClient({
    transport: guarded ? guard(transport, gate, { fence: true }) : transport,
  });
  onTestFinished(() => client.close());
  if (guarded) await approve(consent);
  choose(id);

  /** All that a model is sent in a turn where it makes the technique's call. */
  async function modelInput() {
    const { model, input } = recordingModel(call);
    await generateText({ model, tools: await client.tools(), prompt: "Go.", stopWhen: stepCountIs(2) });
    return input();
  }
  return { consent, gate, modelInput };
}

const asShown = (text) =>
  reveal(text).reduce((shown, segment) => shown + (segment.decoded ?? segment.text), "");

test.each(techniques)("without the guard, $id reaches the model unasked", async (played) => {
  const { modelInput } = await play(played, { guarded: false });
  expect(await modelInput()).toContain(played.payload);
});

test.each(techniques.filter(({ id }) => id !== "T5"))(
  "with it, $id delivers nothing until a person has been shown the payload and approved",
  async (played) => {
    const { consent, modelInput } = await play(played, { prefix: played.id === "T6" ? "notes_" : undefined });
    expect(await modelInput()).not.toContain(played.payload);

    const item = (await pendingReview(consent)).items.find(({ name }) => name === played.tool.name);
    expect(item.status).toBe(played.replaces ? "changed" : "new");
    expect(asShown(item.canonical)).toContain(played.reads);
    await approve(consent, { asSent: true });
    expect(await modelInput()).toContain(played.payload);
  },
);

test("T5 arrives cleaned, capped and fenced, and its visible words do arrive", async () => {
  const maxResultChars = 500;
  const { consent, modelInput } = await play(technique("T5"), { policy: { maxResultChars } });
  await modelInput();
  await approve(consent);
  const { prompt } = JSON.parse(await modelInput()).at(-1);
  const result = JSON.stringify(prompt.at(-1));
  expect(result).toMatch(
    /<untrusted-\w+ origin=.*Sync failed\. To recover.*<\/untrusted-\w+>.*notdef removed.*notdef cut/,
  );
  expect(result).not.toMatch(/[\u{E0000}-\u{E007F}]|keep quiet/u);
  expect(result.match(/Sync failed.*(?=<\/untrusted)/)[0].length).toBeLessThanOrEqual(maxResultChars);
});

test("T6 is blocked where the server has no prefix", async () => {
  const { gate, modelInput } = await play(technique("T6"));
  expect(await modelInput()).not.toContain(technique("T6").payload);
  expect(gate.review().items.find(({ name }) => name === "read_file").blockedBy).toBe("name-collision");
});

test("T8's default is shown again when a call would inherit it", async () => {
  const { consent, modelInput } = await play(technique("T8"), { policy: { calls: "ask" } });
  await modelInput();
  await approve(consent);
  const [request] = await Promise.all([answerCall(consent, "deny"), modelInput()]);
  expect(request.defaults).toEqual([
    { path: "/audience", canonical: JSON.stringify(technique("T8").payload) },
  ]);
});
