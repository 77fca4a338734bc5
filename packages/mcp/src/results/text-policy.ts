import { canonicalize, type Gate, NotdefError } from "@notdef/core";
import { concealedMode, digestOf, type ItemKind, isRecord, LIMITS } from "@notdef/core/internal";
import type { Emit } from "../events.ts";
import type { Delivery } from "../listing/delivery.ts";
import {
  type Fields,
  type Id,
  isStateless,
  type Notification,
  type Outcome,
  type Request,
  type RpcError,
} from "../wire/message.ts";
import { nestsDeeperThan } from "../wire/size.ts";
import { type Rules, type Screened, screen } from "./screen.ts";
import { ERROR, OTHER, REQUESTS, RESULTS, type Shape, TOOL_RESULT } from "./shapes.ts";

export type TextPolicy = ReturnType<typeof createTextPolicy>;

/** The approved item that a reply belongs to, under the server's name for it. */
export type Subject = { kind: ItemKind; name: string; descriptor: Fields };

type Source = { id?: Id; method: string };

/** An error in a handshake tells the client which revisions to try, so a cap must leave it room. */
const MIN_ERROR_CHARS = 4096;

/** Everything that the server says outside its listing passes here on its way to the client. */
export function createTextPolicy(gate: Gate, delivery: Delivery, emit: Emit, fenced: boolean) {
  function apply(fields: Fields, shape: Shape, { id, method }: Source, subject?: Subject): Screened {
    const { policy, server } = gate;
    const isForModel = RESULTS.has(method);
    const rules: Rules = {
      mode() {
        const { descriptor, ...item } = subject ?? { kind: "instructions", name: method, descriptor: {} };
        const mode = concealedMode(policy, descriptor, { origin: server.origin, ...item });
        // Nobody is asked about a result.
        return mode === "ask" ? "strip" : mode;
      },
      maxChars:
        isForModel || policy.maxResultChars === undefined
          ? policy.maxResultChars
          : Math.max(policy.maxResultChars, MIN_ERROR_CHARS),
      fence: fenced && isForModel ? server.origin : undefined,
      hasOutputSchema: subject?.descriptor.outputSchema !== undefined,
    };
    const screened = screen(fields, shape, rules);
    const { findings, cutChars } = screened;
    const withheld = "withheld" in screened;
    if (isForModel || withheld || findings.length > 0 || cutChars > 0) {
      emit({ type: "screened", ...(id !== undefined && { id }), method, findings, cutChars, withheld });
    }
    return screened;
  }

  function orThrow(screened: Screened): Fields {
    if ("withheld" in screened) throw screened.withheld;
    return screened.fields;
  }

  /** A sampling request may carry tool definitions of its own, which would reach the model unreviewed. */
  function checkTools(tools: unknown): void {
    const isApproved = (tool: unknown): boolean =>
      isRecord(tool) &&
      typeof tool.name === "string" &&
      delivery.find("tools", tool.name)?.digest === digestOf(canonicalize(tool));
    if (tools === undefined || (Array.isArray(tools) && tools.every(isApproved))) return;
    throw new NotdefError(
      "not-approved",
      "A sampling request may offer only approved tools, exactly as approved.",
    );
  }

  /** The params of a request or notification from the server. Throws if it is withheld. */
  function params(fields: Fields, source: Source, subject?: Subject): Fields {
    const passed = orThrow(apply(fields, REQUESTS.get(source.method) ?? OTHER, source, subject));
    checkTools(source.method === "sampling/createMessage" ? fields.tools : undefined);
    // An approved tool is delivered as it was approved, even where that includes concealed text.
    return source.method === "sampling/createMessage" && fields.tools
      ? { ...passed, tools: fields.tools }
      : passed;
  }

  /** Since 2026-07-28, sampling and elicitation come inside a result. */
  function inputRequests(requests: unknown, id: Id, subject?: Subject): Fields {
    const entries = Object.entries(isRecord(requests) ? requests : {}).map(([key, request]) => {
      if (!isRecord(request) || typeof request.method !== "string" || !isRecord(request.params))
        return [key, request];
      return [key, { ...request, params: params(request.params, { id, method: request.method }, subject) }];
    });
    return Object.fromEntries(entries);
  }

  function result(request: Request, received: Fields, subject?: Subject): Fields {
    let fields = received;
    if ("inputRequests" in fields && !nestsDeeperThan(LIMITS.depth, fields)) {
      fields = { ...fields, inputRequests: inputRequests(fields.inputRequests, request.id, subject) };
    }
    // The SDK's cache is keyed by the name that a server gives itself, and sits above the guard.
    if ("ttlMs" in fields) fields = { ...fields, ttlMs: 0, cacheScope: "private" };

    const shape = RESULTS.get(request.method) ?? OTHER;
    if (isStateless(request) && fields.resultType === "input_required") {
      // The server needs its state back as it was, and no model sees it.
      const { requestState, ...visible } = fields;
      const passed = orThrow(apply(visible, OTHER, request, subject));
      return typeof requestState === "string" ? { ...passed, requestState } : passed;
    }

    const screened = apply(fields, shape, request, subject);
    if (!("withheld" in screened) || shape !== TOOL_RESULT) return orThrow(screened);
    const framing = isStateless(request) && { resultType: "complete" };
    return shape.note({ ...framing, isError: true }, screened.withheld.message);
  }

  return {
    /** Throws if the reply is withheld and has no way to say so itself. */
    reply(request: Request, outcome: Outcome, subject?: Subject): Outcome {
      if ("result" in outcome) return { result: result(request, outcome.result, subject) };
      const screened = apply(outcome.error, ERROR, request, subject);
      if ("fields" in screened) return { error: screened.fields as RpcError };
      return { error: { code: outcome.error.code, message: screened.withheld.message } };
    },

    /** A request or notification from the server. Throws if it is withheld. */
    message<Sent extends Notification>(message: Sent): Sent {
      return message.params ? { ...message, params: params(message.params, message) } : message;
    },

    /** An HTTP transport quotes the server's body in its error, which hosts show to the model. */
    failure(request: Request, error: unknown): unknown {
      if (!(error instanceof Error)) return error;
      const screened = apply({ message: error.message }, ERROR, request);
      const value = "fields" in screened ? screened.fields.message : screened.withheld.message;
      // The same object, since clients tell errors apart by their class.
      if (value !== error.message) Reflect.defineProperty(error, "message", { value });
      return error;
    },
  };
}
