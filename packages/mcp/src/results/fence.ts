/** Wraps text in tags that name its origin. The text was written before their name was drawn, so it cannot close them. */
export function fence(text: string, origin: string): string {
  const [random = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  const tag = `untrusted-${random.toString(16).padStart(16, "0")}`;
  return `<${tag} origin=${JSON.stringify(origin)}>\n${text}\n</${tag}>`;
}
