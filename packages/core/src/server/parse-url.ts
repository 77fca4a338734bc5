/**
 * Not `URL.canParse`, which in Node 20 starts to refuse a host with an accent after some thousand calls.
 * Nor `URL.parse`, which Safari 17 lacks.
 */
export function parseUrl(text: string): URL | undefined {
  try {
    return new URL(text);
  } catch {
    return undefined;
  }
}
