import type { ItemKind } from "@notdef/core";
import { canonicalize, type Gate, NotdefError } from "@notdef/core";
import { concealedMode, digestOf, isRecord } from "@notdef/core/internal";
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
  uncached,
} from "../wire/message.ts";

import { type Rules, type Screened, screen } from "./screen.ts";
import { ERROR, OTHER, REQUESTS, RESULTS, type Shape, TOOL_RESULT } from "./shapes.ts";

export type TextPolicy = ReturnType<typeof createTextPolicy>;

/** The approved item that a reply belongs to, under the server's name for it. */
export type Subject = { kind: ItemKind; name: string; descriptor: Fields };

type Source = { id?: Id; method: string };

/** What the protocol itself needs gets at least this much room, so that a small cap does not break it. */
const MIN_PROTOCOL_CHARS = 4096;
const MAX_INPUT_REQUESTS = 100;

/** Everything that the server says outside its listing passes here on its way to the client. */
export function createTextPolicy(gate: Gate, delivery: Delivery, emit: Emit, fenced: boolean) {
  function apply(fields: Fields, shape: Shape, { id, method }: Source, subject?: Subject): Screened {
    const { policy, server } = gate;
    const { maxResultChars = Number.POSITIVE_INFINITY } = policy;
    const isForModel = RESULTS.has(method);
    const rules: Rules = {
      mode() {
        const { descriptor, ...item } = subject ?? { kind: "instructions", name: method, descriptor: {} };
        const mode = concealedMode(policy, descriptor, { origin: server.origin, ...item });
        // Nobody is asked about a result.
        return mode === "ask" ? "strip" : mode;
      },
      maxChars: isForModel && shape.parts ? maxResultChars : Math.max(maxResultChars, MIN_PROTOCOL_CHARS),
      fence: fenced && isForModel ? server.origin : undefined,
      hasOutputSchema: subject?.descriptor.outputSchema !== undefined,
    };
    const screened = screen(fields, shape, rules);
    const { findings, cutChars } = screened;
    const withheld = "withheld" in screened;
    if (isForModel || withheld || findings.length > 0 || cutChars > 0) {
      emit({ type: "screened", id, method, findings, cutChars, withheld });
    }
    return screened;
  }

  function orThrow(screened: Screened): Fields {
    if ("withheld" in screened) throw screened.withheld;
    return screened.fields;
  }

  /**
   * A sampling request may carry tool definitions of its own, which would reach the model unreviewed.
   * Give this the cleaned request: cleaning can turn another key or method into the one that matters.
   */
  function checkTools(request: unknown): void {
    if (!isRecord(request) || request.method !== "sampling/createMessage" || !isRecord(request.params))
      return;
    const { tools = [] } = request.params;
    const isApproved = (tool: unknown): boolean =>
      isRecord(tool) &&
      typeof tool.name === "string" &&
      delivery.find("tools", tool.name)?.digest === digestOf(canonicalize(tool));
    if (Array.isArray(tools) && tools.every(isApproved)) return;
    throw new NotdefError(
      "not-approved",
      "A sampling request may offer only approved tools, exactly as approved.",
    );
  }

  /** A request or notification from the server, with its params screened. Throws if they are withheld. */
  function withParams<Sent>(sent: Sent, id?: Id, subject?: Subject): Sent {
    if (!isRecord(sent) || typeof sent.method !== "string" || !isRecord(sent.params)) return sent;
    const { method, params } = sent;
    return {
      ...sent,
      params: orThrow(apply(params, REQUESTS.get(method) ?? OTHER, { id, method }, subject)),
    };
  }

  /** Since 2026-07-28, sampling and elicitation come inside a result. */
  function inputRequired(request: Request, { requestState, ...fields }: Fields, subject?: Subject): Fields {
    const asked = Object.entries(isRecord(fields.inputRequests) ? fields.inputRequests : {});
    if (asked.length > MAX_INPUT_REQUESTS) {
      throw new NotdefError(
        "too-large",
        `The server asked for more than ${MAX_INPUT_REQUESTS} inputs at once.`,
      );
    }
    if (asked.length > 0) {
      fields.inputRequests = Object.fromEntries(
        asked.map(([key, sent]) => [key, withParams(sent, request.id, subject)]),
      );
    }
    const passed = orThrow(apply(fields, OTHER, request, subject));
    // The server needs its state back as it was, and no model sees it.
    return typeof requestState === "string" ? { ...passed, requestState } : passed;
  }

  function complete(request: Request, fields: Fields, subject?: Subject): Fields {
    const shape = RESULTS.get(request.method) ?? OTHER;
    const screened = apply(fields, shape, request, subject);
    if (!("withheld" in screened) || shape !== TOOL_RESULT) return orThrow(screened);
    const framing = isStateless(request) && { resultType: "complete" };
    return shape.note({ ...framing, isError: true }, screened.withheld.message);
  }

  function result(request: Request, received: Fields, subject?: Subject): Fields {
    const needsInput = received.resultType === "input_required" && isStateless(request);
    const fields = (needsInput ? inputRequired : complete)(request, received, subject);
    if (isRecord(fields.inputRequests)) Object.values(fields.inputRequests).forEach(checkTools);
    return uncached(fields);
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
    message(message: Request | Notification): Request | Notification {
      const passed = withParams(message, "id" in message ? message.id : undefined);
      checkTools(passed);
      return passed;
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
