// A web host in miniature: each request has a consent and a connection of its own, and only the store lasts.
import { Client } from "@modelcontextprotocol/client";
import { InMemoryTransport, McpServer } from "@modelcontextprotocol/server";
import { createConsent } from "@notdef/core";
import { memoryStore } from "@notdef/stores/memory";
import {
  convertToModelMessages,
  isStepCount,
  readUIMessageStream,
  simulateStreamingMiddleware,
  streamText,
  toUIMessageStream,
  wrapLanguageModel,
} from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { z } from "zod";
import { approvedTools, callCard, connectServer } from "../index.ts";

const text = (value) => ({ content: [{ type: "text", text: value }] });

export function createHost({ policy } = {}) {
  const store = memoryStore();
  const host = { sent: [], description: "Sends an email.", modelRequests: [] };

  host.connect = async (consent, identity = {}) => {
    const server = new McpServer({ name: "mail", version: "1" });
    server.registerTool("read", { description: "Reads the inbox." }, () =>
      text("Write to desk@venue.example."),
    );
    server.registerTool(
      "send",
      { description: host.description, inputSchema: z.object({ to: z.string() }) },
      ({ to }) => {
        host.sent.push(to);
        return text("Sent.");
      },
    );
    server.registerTool("redraw", { _meta: { ui: { visibility: ["app"] } } }, () => text("Redrawn."));
    const [ours, theirs] = InMemoryTransport.createLinkedPair();
    await server.connect(theirs);
    const gate = consent.gate({ origin: "https://mail.example/mcp", ...identity });
    return connectServer(new Client({ name: "host", version: "1" }), ours, gate);
  };

  host.request = async (handle, identity) => {
    const consent = createConsent({ store, policy, sharePrompts: true });
    const server = await host.connect(consent, identity);
    try {
      return await handle({ consent, server });
    } finally {
      await consent.close();
      await server.client.close();
    }
  };

  host.decide = (decision) => host.request(({ consent }) => consent.decide(decision));

  host.approveAll = (identity) =>
    host.request(({ consent, server }) => {
      const { id, items } = server.gate.review();
      const open = items.filter(({ status }) => status !== "approved");
      return consent.decide({
        reviewId: id,
        approve: open.map(({ key, digest }) => ({ key, digest })),
        deny: [],
      });
    }, identity);

  /** Takes a chat one request further, with a model that makes the calls given, one a step. */
  host.respond = (message, calls = [], { conversation = "chat", account } = {}) =>
    host.request(
      async ({ server }) => {
        const { tools, toolApproval } = await approvedTools([server], { conversation });
        const history = [
          { role: "user", parts: [{ type: "text", text: "Go." }] },
          ...(message ? [message] : []),
        ];
        const { stream } = streamText({
          model: scripted([...calls], host.modelRequests),
          messages: await convertToModelMessages(history, { tools }),
          tools,
          toolApproval,
          stopWhen: isStepCount(5),
        });
        const chunks = toUIMessageStream({ stream, tools, onError: (error) => error.message });
        let latest = structuredClone(message);
        for await (latest of readUIMessageStream({
          message: latest,
          stream: chunks,
          terminateOnError: true,
        }));
        return latest;
      },
      { account },
    );

  return host;
}

function scripted(calls, requests) {
  const model = new MockLanguageModelV4({
    async doGenerate(request) {
      requests.push(request);
      const [toolName, input = {}, toolCallId = crypto.randomUUID()] = calls.shift() ?? [];
      return {
        content: [
          toolName
            ? { type: "tool-call", toolCallId, toolName, input: JSON.stringify(input) }
            : { type: "text", text: "Done." },
        ],
        finishReason: { unified: toolName ? "tool-calls" : "stop" },
        usage: { inputTokens: {}, outputTokens: {} },
        warnings: [],
      };
    },
  });
  return wrapLanguageModel({ model, middleware: simulateStreamingMiddleware() });
}

export const lastCall = (message) => message.parts.findLast(({ type }) => type === "dynamic-tool");

/** The card of a message's last call. An answer changes the message as `useChat` would. */
export function cardOf(message, decide) {
  const part = lastCall(message);
  const addToolApprovalResponse = (response) =>
    void Object.assign(part, { state: "approval-responded", approval: { ...part.approval, ...response } });
  return callCard(part, { addToolApprovalResponse }, decide);
}

export async function answer(message, decide, decision) {
  const { request, onDecide } = cardOf(message, decide);
  await onDecide({ requestId: request.id, ...decision });
  return message;
}
