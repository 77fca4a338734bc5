import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";

/** Not `crypto.randomUUID`, which a page served over plain HTTP lacks. */
export function randomId(): string {
  return bytesToHex(randomBytes(16));
}
