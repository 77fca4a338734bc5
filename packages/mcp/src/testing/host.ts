import { Client } from "@modelcontextprotocol/client";
import { createConsent } from "@notdef/core";
import { onTestFinished, vi } from "vitest";
import { guard } from "../index.ts";
import { scriptedServer } from "./scripted-server.mjs";

export const ORIGIN = "https://notes.example/mcp";
export const IDENTITY = { name: "test", version: "1" };
export const STATELESS = { versionNegotiation: { mode: "auto" } };

export const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 2 });

export const namesOf = (items) => items.map(({ name }) => name);

/** Matches the error that a client gets when the guard refuses it. */
export const refused = (code) => ({ code: -31000, data: { notdef: code } });

function awaitPending(consent, isWanted) {
  return eventually(() => {
    const found = consent.prompts().find(isWanted);
    if (!found) throw new Error("Nobody has been asked.");
    return found;
  });
}

export const pendingReview = (consent) => awaitPending(consent, (prompt) => "items" in prompt);
export const pendingCall = (consent) => awaitPending(consent, (prompt) => !("items" in prompt));
export const pendingQuestion = (consent, type) => awaitPending(consent, (prompt) => prompt.type === type);

export async function answerQuestion(consent, type, answer) {
  const request = await pendingQuestion(consent, type);
  await consent.decide({ requestId: request.id, ...answer });
  return request;
}

/** The test's timers, until it ends. */
export function useFakeTime() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "performance"] });
  onTestFinished(() => vi.useRealTimers());
}

/** Plays the person: approves what is asked about, cleaned where it can be, and denies the names in `but`. */
export async function approve(consent, { but = [], asSent = false } = {}) {
  const review = await pendingReview(consent);
  const undecided = review.items.filter(({ status }) => status === "new" || status === "changed");
  const choice = ({ key, digest, cleaned }) => ({
    key,
    digest: asSent ? digest : (cleaned?.digest ?? digest),
  });
  await consent.decide({
    reviewId: review.id,
    approve: undecided.filter(({ name }) => !but.includes(name)).map(choice),
    deny: undecided.filter(({ name }) => but.includes(name)).map(({ key, digest }) => ({ key, digest })),
  });
}

export async function answerCall(consent, choice) {
  const request = await pendingCall(consent);
  await consent.decide({ requestId: request.id, choice });
  return request;
}

/** A real client, connected through the guard. Calls are allowed unless the policy says otherwise. */
export async function connect(transport, setup = {}) {
  const { policy, store, hostTools, identity, options } = setup;
  const consent = setup.consent ?? createConsent({ policy: { calls: "allow", ...policy }, store, hostTools });
  const gate = setup.gate ?? consent.gate({ origin: ORIGIN, ...identity });
  const client = setup.client ?? new Client(IDENTITY, { ...STATELESS, ...setup.clientOptions });
  const events = [];
  const guarded = guard(transport, gate, { onEvent: (event) => events.push(event), ...options });
  onTestFinished(() => client.close());
  await client.connect(guarded);
  return {
    consent,
    gate,
    client,
    guarded,
    events: (type) => events.filter((event) => event.type === type),
    names: async () => namesOf((await client.listTools()).tools),
    call: (name = "count_notes", input = {}, how?) => client.callTool({ name, arguments: input }, how),
  };
}

/** The same with a scripted server. */
export async function connectScripted(script = {}, setup = {}) {
  const server = scriptedServer(script);
  return { server, ...(await connect(server.transport, setup)) };
}

/** The same once everything is approved and the client has listed the tools. */
export async function connectApproved(script = {}, setup = {}) {
  const host = await connectScripted(script, setup);
  await approve(host.consent);
  await host.names();
  return host;
}

/** A host with no SDK, for what the SDKs do not speak yet. It has approved everything. */
export async function connectBare(script = {}, { capabilities = {}, policy, identity, options } = {}) {
  const server = scriptedServer(script);
  const consent = createConsent({ policy: { calls: "allow", ...policy } });
  const guarded = guard(server.transport, consent.gate({ origin: ORIGIN, ...identity }), options);
  onTestFinished(() => guarded.close());
  const heard = [];
  const waiting = new Map();
  guarded.onmessage = (message) => (message.method ? heard.push(message) : waiting.get(message.id)(message));

  const envelope = {
    "io.modelcontextprotocol/protocolVersion": "2026-07-28",
    "io.modelcontextprotocol/clientCapabilities": capabilities,
  };
  async function ask(method, params = {}, id = waiting.size) {
    const reply = new Promise((resolve) => waiting.set(id, resolve));
    await guarded.send({
      jsonrpc: "2.0",
      id,
      method,
      params: script.stateless ? { ...params, _meta: envelope } : params,
    });
    const { result, error } = await reply;
    if (error) throw error;
    return result;
  }

  await (script.stateless
    ? ask("server/discover")
    : ask("initialize", { protocolVersion: "2025-11-25", capabilities }));
  await ask("tools/list");
  await approve(consent);
  return { server, consent, guarded, heard, ask };
}
