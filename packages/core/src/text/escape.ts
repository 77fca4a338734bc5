import { reveal } from "./reveal.ts";

const escapeUnit = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** JSON text that means the same, in ASCII. */
export function escapeNonAscii(json: string): string {
  return json.replace(/[\u007F-\uFFFF]/g, escapeUnit);
}

/** Untrusted text on one line, for an error message or a terminal: whatever is marked becomes escapes. */
export function printable(text: string): string {
  return reveal(text)
    .map((segment) => segment.text.replace(segment.kind === "text" ? /\n/g : /[^!-~]/g, escapeUnit))
    .join("");
}

/** An untrusted name inside a message. */
export function quoted(text: string): string {
  return `"${printable(text.slice(0, 120))}${text.length > 120 ? "..." : ""}"`;
}
