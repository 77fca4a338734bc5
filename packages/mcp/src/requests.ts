import { type Gate, NotdefError } from "@notdef/core";
import { isRecord } from "@notdef/core/internal";
import { createCalls, type Permit, paramsFor } from "./calls.ts";
import type { Emit } from "./events.ts";
import { answerHandshake, settlesRevision } from "./handshake.ts";
import type { Catalog } from "./listing/catalog.ts";
import type { Changes } from "./listing/changes.ts";
import type { Delivery } from "./listing/delivery.ts";
import { ALL_LISTS, LISTS, type List } from "./listing/lists.ts";
import type { TextPolicy } from "./results/text-policy.ts";
import type { Exchange } from "./wire/exchanges.ts";
import { isStateless, type Message, metaOf, type Outcome, type Request } from "./wire/message.ts";
import type { Upstream } from "./wire/upstream.ts";

type Parts = {
  gate: Gate;
  upstream: Upstream;
  catalog: Catalog;
  delivery: Delivery;
  changes: Changes;
  text: TextPolicy;
  emit: Emit;
  toClient(message: Message): void;
  onError(error: unknown): void;
};

const HEADER_MISMATCH = -32020;
const KEEP_ALIVE_MS = 10_000;

/** What the guard does with each request of the client's. */
export function createRequests(parts: Parts) {
  const { gate, upstream, catalog, delivery, changes, text, emit, toClient, onError } = parts;
  const calls = createCalls(gate, catalog, delivery);

  /** Sends a request on, and answers the client with what `pass` makes of the reply. */
  async function forward(
    exchange: Exchange,
    request: Request = exchange.request,
    pass = (outcome: Outcome): Outcome | Promise<Outcome> => text.reply(request, outcome),
  ): Promise<void> {
    if (!exchange.isOpen()) return;
    const onReply = async (outcome: Outcome): Promise<void> => {
      try {
        const passed = pass(outcome);
        // Not awaited without need, so that a reply keeps its place among the server's other messages.
        exchange.answer(passed instanceof Promise ? await passed : passed);
      } catch (error) {
        if (error instanceof NotdefError) return exchange.refuse(error);
        exchange.refuse(new NotdefError("invalid-json", "The server's reply could not be checked."));
        onError(error);
      }
    };
    await upstream.send(request, onReply, exchange.options);
  }

  function limitTime(exchange: Exchange): void {
    const { timeoutMs } = gate.policy;
    if (timeoutMs === undefined) return;
    const timer = setTimeout(() => {
      const message = `The server did not answer within ${timeoutMs} ms, so the request was cancelled.`;
      exchange.refuse(new NotdefError("call-cancelled", message));
    }, timeoutMs);
    exchange.onEnd(() => clearTimeout(timer));
  }

  async function handshake(request: Request, outcome: Outcome): Promise<Outcome> {
    if ("error" in outcome) return text.reply(request, outcome);
    return { result: await answerHandshake(gate, catalog, request, outcome.result) };
  }

  async function discover(exchange: Exchange, outcome: Outcome): Promise<Outcome> {
    const answer = await handshake(exchange.request, outcome);
    if (exchange.isOpen() && settlesRevision(exchange.request, answer)) changes.begin();
    return answer;
  }

  async function list(exchange: Exchange, key: List): Promise<void> {
    changes.listen();
    await catalog.read(key, { remind: true });
    await gate.refresh();
    if (!exchange.isOpen()) return;
    const stateless = isStateless(exchange.request);
    // Never cached: the SDK keys its cache by the name that a server gives itself, above the guard.
    const framing = { ttlMs: 0, ...(stateless && { resultType: "complete", cacheScope: "private" }) };
    exchange.answer({ result: { [key]: delivery.deliver(key, stateless), ...framing } });
  }

  /** Waits for the gate, which may wait for a person. A client that asked for progress hears that it does. */
  async function awaitPermit(exchange: Exchange, kind: Permit["kind"]): Promise<Permit> {
    const { params = {} } = exchange.request;
    if (gate.policy.calls === "allow") return calls.permit(kind, params);

    const dialog = new AbortController();
    const { progressToken } = metaOf(params);
    let beats = 0;
    const beat = (): void => {
      // Progress must rise, and the server's own starts after this.
      const progress = { progressToken, progress: ++beats / 1e9, message: "Waiting for approval" };
      toClient({ jsonrpc: "2.0", method: "notifications/progress", params: progress });
    };
    const timer = progressToken === undefined ? undefined : setInterval(beat, KEEP_ALIVE_MS);
    let isWaiting = true;
    exchange.onEnd(() => isWaiting && dialog.abort());
    try {
      return await calls.permit(kind, params, dialog.signal);
    } finally {
      isWaiting = false;
      clearInterval(timer);
    }
  }

  async function call(exchange: Exchange, kind: Permit["kind"]): Promise<void> {
    const permit = await awaitPermit(exchange, kind);
    if (!exchange.isOpen()) return;
    const { request } = exchange;
    const { name, digest, descriptor } = permit.item;
    const subject = { kind, name: permit.name, descriptor };

    const pass = (outcome: Outcome): Outcome | Promise<Outcome> => {
      const passed = text.reply(request, outcome, subject);
      if ("result" in passed && passed.result.resultType === "input_required") {
        calls.expectNextRound(permit, passed.result.requestState);
      }
      // On this error the SDK lists again and retries, with arguments that were written for the old definition.
      const mayRetry = "error" in passed && passed.error.code === HEADER_MISMATCH;
      return mayRetry ? calls.confirm(permit).then(() => passed) : passed;
    };

    emit({ type: "call", id: request.id, method: request.method, name, digest, arguments: permit.arguments });
    limitTime(exchange);
    await forward(exchange, { ...request, params: paramsFor(permit, request.params ?? {}) }, pass);
  }

  /** Completing a prompt's argument names the prompt, so it needs the same approval and the server's name. */
  async function complete(exchange: Exchange): Promise<void> {
    const { request } = exchange;
    const ref = request.params?.ref;
    if (!isRecord(ref) || ref.type !== "ref/prompt") return forward(exchange);
    const { name } = await calls.permit("prompt", { name: ref.name });
    return forward(exchange, { ...request, params: { ...request.params, ref: { ...ref, name } } });
  }

  async function subscribe(exchange: Exchange): Promise<void> {
    const rest = changes.subscribe(exchange.request);
    exchange.onEnd(() => changes.unsubscribe(exchange.request.id));
    if (rest) await forward(exchange, rest);
  }

  /** Settles once the request has been answered here or sent on. Rejects with a refusal, or the transport's error. */
  function handle(exchange: Exchange): Promise<void> {
    const { request } = exchange;
    catalog.overhear(request);
    switch (request.method) {
      case "tools/call":
        return call(exchange, "tool");
      case "prompts/get":
        return call(exchange, "prompt");
      case "initialize":
        return forward(exchange, request, (outcome) => handshake(request, outcome));
      case "server/discover":
        return forward(exchange, request, (outcome) => discover(exchange, outcome));
      case "completion/complete":
        return complete(exchange);
      case "subscriptions/listen":
        return subscribe(exchange);
      case "resources/read":
        limitTime(exchange);
        return forward(exchange);
      default: {
        const key = ALL_LISTS.find((candidate) => LISTS[candidate].method === request.method);
        return key ? list(exchange, key) : forward(exchange);
      }
    }
  }

  return { handle, handshake };
}
