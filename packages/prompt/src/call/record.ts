import type { CallDecision, CallRequest } from "@notdef/core";
import { checkCallDecision, parseExact } from "@notdef/core/internal";
import { type ArgumentRow, layOut } from "./rows.ts";
import { readTool } from "./tool.ts";

const GIST_CHARS = 48;

/** The arguments of an answered call, as they were sent, and the one that best tells it from its neighbours. */
export function recordOf(
  request: CallRequest,
  decision: Omit<CallDecision, "requestId">,
): { gist?: string; rows: ArgumentRow[] } {
  const sent = sentArguments(request, decision);
  if (sent === undefined) return { rows: [] };
  const given = parseExact(sent) as Record<string, unknown>;
  const { rows } = layOut(request, readTool(request.descriptor), { given, findings: [], sources: [] });
  const text = rows
    .flatMap(({ value }) => value)
    .find((value) => typeof value === "string" && /^.{1,2000}$/.test(value));
  if (typeof text !== "string") return { rows };
  // It is the end of a path or a URL that differs.
  const characters = Array.from(text);
  const cut = /^\S*[\\/]\S*$/.test(text)
    ? `\u2026${characters.slice(-GIST_CHARS).join("")}`
    : `${characters.slice(0, GIST_CHARS).join("")}\u2026`;
  return { gist: characters.length > GIST_CHARS ? cut : text, rows };
}

/** Nothing, where a host knows that the call was edited but not how. */
function sentArguments(request: CallRequest, decision: Omit<CallDecision, "requestId">): string | undefined {
  if (decision.choice !== "edited") return request.canonical;
  try {
    const answer = checkCallDecision(request, { ...decision, requestId: request.id }, 0);
    return answer.choice === "deny" ? undefined : answer.canonical;
  } catch {
    return undefined;
  }
}
