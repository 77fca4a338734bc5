import type { Finding } from "@notdef/core";
import { inspectJson, isConcealed, isPlain, isRecord } from "@notdef/core/internal";
import { sizeOf } from "../wire/size.ts";

const MAX_CHARS = 32 * 2 ** 20;
/** Each of these can cost a hundred bytes to inspect. It is still more than a model's context holds. */
const MAX_COSTLY_CHARS = 2 * 2 ** 20;

const TEXT_TYPE = /^\s*(?:text\/|application\/(?:[\w.-]+\+)?(?:json|xml|yaml|javascript)\b)/i;

export const findConcealed = (json: unknown): Finding[] => inspectJson(json).filter(isConcealed);

/** How much of a value can be inspected in a bounded heap. Plain ASCII, such as an image, costs next to nothing. */
export function inspectableChars(json: unknown, size: number): number {
  if (size <= MAX_COSTLY_CHARS) return MAX_CHARS;
  const costly = sizeOf(json, MAX_COSTLY_CHARS, (text) => (isPlain(text) ? 0 : text.length));
  return costly > MAX_COSTLY_CHARS ? MAX_COSTLY_CHARS : MAX_CHARS;
}

/** As leniently as Node's Buffer, which a host may use. */
function decode(base64: string): string {
  const digits = base64
    .replaceAll("-", "+")
    .replaceAll("_", "/")
    .replace(/[^A-Za-z0-9+/]/g, "");
  const binary = atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return new TextDecoder().decode(bytes);
}

/**
 * A host may decode a text file that came as base64 and give it to the model. One that may conceal
 * something is turned into plain text here, so that the policy sees it. Otherwise this returns its input.
 */
export function exposeBlobs(part: unknown): unknown {
  if (Array.isArray(part)) {
    const exposed = part.map(exposeBlobs);
    return exposed.every((member, index) => member === part[index]) ? part : exposed;
  }
  if (!isRecord(part)) return part;
  let exposed = part;
  for (const key of ["content", "resource"]) {
    const inner = exposeBlobs(part[key]);
    if (inner !== part[key]) exposed = { ...exposed, [key]: inner };
  }
  const { blob, mimeType } = part;
  if (typeof blob !== "string" || typeof mimeType !== "string" || !TEXT_TYPE.test(mimeType)) return exposed;
  const { blob: _, ...rest } = exposed;
  const text = decode(blob);
  const isSuspect = text.length > inspectableChars(text, text.length) || findConcealed(text).length > 0;
  return isSuspect ? { ...rest, text } : exposed;
}
