/** Wraps text in tags that name its origin. The text was written before their name was drawn, so it cannot close them. */
export function fence(text: string, origin: string): string {
  const random = crypto.getRandomValues(new Uint8Array(8));
  const tag = `untrusted-${Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("")}`;
  return `<${tag} origin=${JSON.stringify(origin)}>\n${text}\n</${tag}>`;
}
