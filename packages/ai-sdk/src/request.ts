// A call request travels to the browser and back as the reason of the SDK's approval request. What comes
// back is the browser's word: the server takes only the id from it, and the core checks that.
import type { CallRequest } from "@notdef/core";

const PREFIX = "notdef:";

export const writeRequest = (request: CallRequest): string => PREFIX + JSON.stringify(request);

/** Nothing for an approval that is not ours. */
export function readRequest(reason: unknown): CallRequest | undefined {
  if (typeof reason !== "string" || !reason.startsWith(PREFIX)) return undefined;
  try {
    const request = JSON.parse(reason.slice(PREFIX.length));
    return typeof request?.id === "string" ? request : undefined;
  } catch {
    return undefined;
  }
}
