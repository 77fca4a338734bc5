import { type Finding, reveal, type Segment } from "@notdef/core";
import {
  cleanSegment,
  inspectJson,
  isConcealed,
  isPlain,
  isRecord,
  rewriteJson,
} from "@notdef/core/internal";
import { sizeOf } from "../wire/size.ts";

const MAX_CHARS = 32 * 2 ** 20;
/** Each of these can cost a hundred bytes to inspect. It is still more than a model's context holds. */
const MAX_COSTLY_CHARS = 2 * 2 ** 20;

const TEXT_TYPE = /^\s*(?:text\/|application\/(?:[\w.-]+\+)?(?:json|xml|yaml|javascript)\b)/i;

const MEDIA_TYPE = /^\s*(?:image\/(?!svg)|audio\/|video\/)/i;

/** A lookalike is in plain sight, and in a result it is data: folding it would corrupt a file's name or text. */
const isHidden = (marked: Finding | Segment): boolean => isConcealed(marked) && marked.kind !== "lookalike";

export const findConcealed = (json: unknown): Finding[] => inspectJson(json).filter(isHidden);

/** One pass, which touches nothing but what is hidden. Gives nothing if two keys would become one. */
export function removeConcealed(json: unknown, mode: "strip" | "replace"): unknown {
  return rewriteJson(json, (text) =>
    reveal(text)
      .map((segment) => (isHidden(segment) ? cleanSegment(segment, mode) : segment.text))
      .join(""),
  );
}

/** How much of a value can be inspected in a bounded heap. Plain ASCII, such as an image, costs next to nothing. */
export function inspectableChars(json: unknown, size: number): number {
  if (size <= MAX_COSTLY_CHARS) return MAX_CHARS;
  const costly = sizeOf(json, MAX_COSTLY_CHARS, (text) => (isPlain(text) ? 0 : text.length));
  return costly > MAX_COSTLY_CHARS ? MAX_COSTLY_CHARS : MAX_CHARS;
}

/** As leniently as Node's Buffer, which a host may use. */
function bytesOf(base64: string): Uint8Array {
  const digits = base64
    .replaceAll("-", "+")
    .replaceAll("_", "/")
    .replace(/[^A-Za-z0-9+/]/g, "");
  const binary = atob(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** A blob's text, if it is a text file that may conceal something. */
function suspectText(blob: string, mimeType: string): string | undefined {
  if (MEDIA_TYPE.test(mimeType)) return undefined;
  const bytes = bytesOf(blob);
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  const text = new TextDecoder(encoding).decode(bytes);
  const isDeclaredText = TEXT_TYPE.test(mimeType);
  // A server picks the type, so a file of any other type counts as text if it reads as text.
  if (!isDeclaredText && /[\0\uFFFD]/.test(text)) return undefined;
  if (text.length > inspectableChars(text, text.length)) return text;
  return findConcealed(text).some(({ kind }) => isDeclaredText || kind !== "control") ? text : undefined;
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
  if (typeof blob !== "string") return exposed;
  const text = suspectText(blob, typeof mimeType === "string" ? mimeType : "");
  if (text === undefined) return exposed;
  const { blob: _, ...rest } = exposed;
  return { ...rest, text };
}
