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

type Hash = (algorithm: "sha256", text: string) => string;
type Runtime = { process?: { getBuiltinModule?(name: string): { hash?: Hash } | undefined } };

// Several times as fast, where the runtime has it. It is asked for, not imported, so no bundler sees it.
const nativeHash = (globalThis as Runtime).process?.getBuiltinModule?.("node:crypto")?.hash;

/** Give it canonical JSON: UTF-8 would make all lone surrogates equal, and there they are escaped. */
export function digestOf(canonical: string): string {
  return `sha256:${nativeHash?.("sha256", canonical) ?? bytesToHex(sha256(encode(canonical)))}`;
}

export function byteLength(text: string): number {
  return encode(text).length;
}

/** A code unit takes three bytes at most, so only texts near the limit need to be encoded. */
export function fitsInBytes(texts: string[], limit: number): boolean {
  const sum = (sizeOf: (text: string) => number): number =>
    texts.reduce((total, text) => total + sizeOf(text), 0);
  return sum((text) => 3 * text.length) <= limit || sum(byteLength) <= limit;
}
