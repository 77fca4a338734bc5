import type { Fields } from "../wire/message.ts";
import { findCodes, NO_CODES } from "./codes.ts";
import { type Level, sortHidden } from "./sort.ts";

const TEXT_TYPE = /^\s*(?:text\/|application\/(?:[\w.-]+\+)?(?:json|xml|yaml|javascript)\b)/i;
const MEDIA_TYPE = /^\s*(?:image\/(?!svg)|audio\/|video\/)/i;

/** Enough of a file to see that it is no text, as base64. */
const HEAD_DIGITS = 4096;

/** Random bytes read as a hidden character about once in 80,000 invalid ones. This leaves a wide margin. */
const NOISE_FOR_EACH_ACCIDENT = 2000;
/** And they never read as this many in a row. */
const DELIBERATE_RUN = 4;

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

/** What a host would get by reading a file as text. */
function textOf(base64: string): string {
  const bytes = bytesOf(base64);
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}

/** How many characters show that a file is binary, or in another encoding. */
function noiseIn(text: string): number {
  let noise = 0;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    if (unit === 0 || unit === 0xfffd) noise++;
  }
  return noise;
}

function isMedia(blob: string, mimeType: string): boolean {
  if (!MEDIA_TYPE.test(mimeType)) return false;
  const head = textOf(blob.slice(0, HEAD_DIGITS));
  return noiseIn(head) > head.length / 4;
}

/** Whether a file hides more than its bytes could by accident. */
function smuggles(text: string, level: Level, isDeclaredText: boolean): boolean {
  const noise = noiseIn(text);
  let evidence = 0;
  let doubtful = 0;
  let inARow = 0;
  let lastEnd = -1;
  let isDeliberate = false;

  sortHidden(text, level, findCodes([text], NO_CODES), ({ kind, start, end }, isRemoved) => {
    if (!isRemoved) return;
    const first = text.charCodeAt(start);
    // Other encodings are full of controls, and their pairs of bytes often read as a character of UTF-8's.
    if (kind === "control" && (first !== 0x1b || end - start < 4)) return;
    const count = kind === "control" ? 1 : [...text.slice(start, end)].length;
    const isAccidentProne = kind === "unrenderable" ? count === 1 : first < 0x800 || first === 0xfeff;
    if (noise > 0 && kind !== "control" && isAccidentProne) {
      doubtful++;
      return;
    }
    evidence += count;
    inARow = start === lastEnd ? inARow + count : count;
    lastEnd = end;
    isDeliberate ||= inARow >= DELIBERATE_RUN;
  });

  const accidents = Math.floor(noise / NOISE_FOR_EACH_ACCIDENT) + (noise > 0 && !isDeclaredText ? 1 : 0);
  // Such an encoding has far more bytes that are invalid than pairs that happen to be valid.
  return isDeliberate || evidence > accidents || doubtful >= Math.max(DELIBERATE_RUN, noise);
}

/**
 * A host may decode a file that came as base64 and give it to the model. One that smuggles text has its
 * `blob` turned into `text` here, so that it is cleaned. Any other object is returned as it is.
 */
export function exposeBlob(object: Fields, level: Level): Fields {
  if (typeof object.blob !== "string") return object;
  const { blob, ...rest } = object as Fields & { blob: string };
  // A server picks the type, so the bytes decide.
  const mimeType = typeof rest.mimeType === "string" ? rest.mimeType : "";
  if (isMedia(blob, mimeType)) return object;
  const text = textOf(blob);
  return smuggles(text, level === "keep" ? "smuggled" : level, TEXT_TYPE.test(mimeType))
    ? { ...rest, text }
    : object;
}
