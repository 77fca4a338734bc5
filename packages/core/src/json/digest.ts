import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

const encoder = new TextEncoder();
// Allocating a buffer for each small text costs as much as hashing it.
const scratch = new Uint8Array(64 * 1024);

/** The result is only valid until the next call. */
function encode(text: string): Uint8Array {
  if (text.length * 3 > scratch.length) return encoder.encode(text);
  return scratch.subarray(0, encoder.encodeInto(text, scratch).written);
}

/** Give it canonical JSON: UTF-8 would make all lone surrogates equal, and there they are escaped. */
export function digestOf(canonical: string): string {
  return `sha256:${bytesToHex(sha256(encode(canonical)))}`;
}

export function byteLength(text: string): number {
  return encode(text).length;
}
