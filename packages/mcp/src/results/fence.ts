import { hex } from "@notdef/core/internal";

/** Wraps text in tags that name its origin. The text was written before their name was drawn, so it cannot close them. */
export function fence(text: string, origin: string): string {
  const tag = `untrusted-${hex(crypto.getRandomValues(new Uint8Array(8)))}`;
  return `<${tag} origin=${JSON.stringify(origin)}>\n${text}\n</${tag}>`;
}
