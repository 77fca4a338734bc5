import type { Finding } from "@notdef/core";
import { inspectJson, isConcealed, isRecord } from "@notdef/core/internal";

const TEXT_TYPE = /^text\/|^application\/(?:[\w.-]+\+)?(?:json|xml|yaml|javascript)\b/i;

export const findConcealed = (json: unknown): Finding[] => inspectJson(json).filter(isConcealed);

function decode(base64: string): string {
  try {
    return new TextDecoder().decode(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
  } catch {
    return "";
  }
}

/**
 * A host may decode a text file that came as base64 and give it to the model. One that conceals
 * something is turned into plain text here, so that the policy sees it. Others are left as they are.
 */
export function exposeBlobs(part: unknown): unknown {
  if (Array.isArray(part)) return part.map(exposeBlobs);
  if (!isRecord(part)) return part;
  if (isRecord(part.content)) return { ...part, content: exposeBlobs(part.content) };
  if (isRecord(part.resource)) return { ...part, resource: exposeBlobs(part.resource) };
  if (typeof part.blob !== "string" || typeof part.mimeType !== "string" || !TEXT_TYPE.test(part.mimeType))
    return part;
  const { blob, ...rest } = part;
  const text = decode(blob);
  return findConcealed(text).length > 0 ? { ...rest, text } : part;
}
