import type { CallDecision, CallRequest } from "@notdef/core";
import { type ChatAddToolApproveResponseFunction, isToolUIPart, type UIMessage } from "ai";
import { readRequest } from "./request.ts";

/** The props of a `ToolCallCard`. */
export type CallCard = {
  request: CallRequest;
  /** Set once the call has been answered. */
  decision?: CallDecision;
  onDecide(decision: CallDecision): Promise<void>;
};

/** The reason of a no goes to the model, so it is in words. That of a yes does not, and keeps the answer. */
const responseTo = (decision: CallDecision) =>
  decision.choice === "deny"
    ? { approved: false, reason: decision.reason }
    : { approved: true, reason: JSON.stringify(decision) };

function decisionIn(requestId: string, approved: boolean, reason = ""): CallDecision {
  if (!approved) return { requestId, choice: "deny", ...(reason && { reason }) };
  try {
    return { choice: "once", ...JSON.parse(reason), requestId };
  } catch {
    return { requestId, choice: "once" };
  }
}

/**
 * Whether the chat can go on although an answer was not stored. A no is always safe. A stale request has
 * expired, or has its answer already, as from a grant: the server then finds out which. An edit never goes
 * on, since that other answer would allow the arguments as they were.
 */
function canGoOn({ choice }: CallDecision, error: unknown): boolean {
  return (
    choice === "deny" || (choice !== "edited" && (error as { code?: unknown })?.code === "stale-decision")
  );
}

/**
 * The card for a part of a `useChat` message, or nothing if notdef did not ask about that part.
 * `decide` takes the answer to `consent.decide` on your server, and rejects as that does.
 */
export function callCard(
  part: UIMessage["parts"][number],
  chat: { addToolApprovalResponse: ChatAddToolApproveResponseFunction },
  decide: (decision: CallDecision) => Promise<unknown>,
): CallCard | undefined {
  const approval = isToolUIPart(part) ? part.approval : undefined;
  const request = readRequest(approval?.requestReason);
  if (!approval || !request) return undefined;
  const { id, approved, reason } = approval;
  return {
    request,
    ...(approved !== undefined && { decision: decisionIn(request.id, approved, reason) }),
    async onDecide(decision) {
      let stored = decision;
      await decide(decision).catch((error) => {
        if (!canGoOn(decision, error)) throw error;
        if (decision.choice !== "deny") stored = { requestId: request.id, choice: "once" };
      });
      await chat.addToolApprovalResponse({ id, ...responseTo(stored) });
    },
  };
}
