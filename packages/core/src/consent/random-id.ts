import { bytesToHex } from "@noble/hashes/utils.js";

/** Not `crypto.randomUUID`, which a page served over plain HTTP lacks. */
export function randomId(): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(16)));
}
