import { hex } from "../json/digest.ts";

/** Not `crypto.randomUUID`, which a page served over plain HTTP lacks. */
export function randomId(): string {
  return hex(crypto.getRandomValues(new Uint8Array(16)));
}
