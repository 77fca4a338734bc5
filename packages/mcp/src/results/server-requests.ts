import { canonicalize, NotdefError } from "@notdef/core";
import { isRecord } from "@notdef/core/internal";
import type { Delivery } from "../listing/delivery.ts";
import type { Settings } from "../options.ts";
import { ELICITATION, type Fields, type Request, SAMPLING } from "../wire/message.ts";
import { OTHER, REQUESTS } from "./shapes.ts";
import { type Context, orThrow, type TextPolicy } from "./text-policy.ts";

export type ServerRequests = ReturnType<typeof screenServerRequests>;

const MAX_INPUT_REQUESTS = 100;

/** The entries of a result's `inputRequests`: sampling and elicitation come in those since 2026-07-28. */
export function inputsIn(inputRequests: unknown): [key: string, request: unknown][] {
  const inputs = Object.entries(isRecord(inputRequests) ? inputRequests : {});
  if (inputs.length <= MAX_INPUT_REQUESTS) return inputs;
  throw new NotdefError("too-large", `The server asked for more than ${MAX_INPUT_REQUESTS} inputs at once.`);
}

/** Screens what a server asks of the client. Each function throws if the request is withheld. */
export function screenServerRequests(apply: TextPolicy, delivery: Delivery, settings: Settings) {
  function isApproved(tool: unknown): boolean {
    const approved = isRecord(tool) && typeof tool.name === "string" && delivery.find("tools", tool.name);
    return approved ? canonicalize(approved.descriptor) === canonicalize(tool) : false;
  }

  /**
   * A sampling request may carry tool definitions of its own, which would reach the model unreviewed.
   * Give this the cleaned request: cleaning can turn another key or method into the one that matters.
   */
  function checkTools(request: unknown): void {
    if (!isRecord(request) || request.method !== SAMPLING || !isRecord(request.params)) return;
    const { tools = [] } = request.params;
    if (settings.samplingTools === "any" || (Array.isArray(tools) && tools.every(isApproved))) return;
    throw new NotdefError(
      "not-approved",
      'A sampling request may offer only approved tools, exactly as approved. A host allows others with the guard\'s option samplingTools: "any".',
    );
  }

  function withParams<Sent>(sent: Sent, { id, subject }: Omit<Context, "method">): Sent {
    if (!isRecord(sent) || !isRecord(sent.params)) return sent;
    const { method, params } = sent;
    if (method !== SAMPLING && method !== ELICITATION) return sent;
    return {
      ...sent,
      params: orThrow(apply(params, REQUESTS[method], { id, method, subject, level: "strict" })),
    };
  }

  return {
    request(request: Request): Request {
      const { id, method, params } = request;
      if (method === SAMPLING || method === ELICITATION || !params) {
        const passed = withParams(request, { id });
        checkTools(passed);
        return passed;
      }
      return { ...request, params: orThrow(apply(params, OTHER, { id, method })) };
    },

    /** Gives the members to add to the result: `inputRequests`, and a notice if one is due. */
    inputs(inputRequests: unknown, context: Context): Fields {
      const { id, method, subject } = context;
      const each = inputsIn(inputRequests).map(([key, sent]) => [key, withParams(sent, context)]);
      const whole = { inputRequests: Object.fromEntries(each) };
      const passed = orThrow(apply(whole, OTHER, { id, method, subject, level: "strict" }));
      Object.values(passed.inputRequests as Fields).forEach(checkTools);
      return passed;
    },
  };
}
