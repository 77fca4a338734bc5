import { isRecord } from "@notdef/core/internal";
import type { SendOptions } from "../wire/transport.ts";

// Since 2026-07-28 a client copies each argument that has `x-mcp-header` into an HTTP header.

const PREFIX = "Mcp-Param-";
const SAFE_AS_IT_IS = /^(?!=\?base64\?.*\?=$)[!-~](?:[\t -~]*[!-~])?$/;

function encode(value: unknown): string | undefined {
  if (!["string", "number", "bigint", "boolean"].includes(typeof value)) return undefined;
  const text = String(value);
  if (SAFE_AS_IT_IS.test(text)) return text;
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
  return `=?base64?${btoa(bytes.join(""))}?=`;
}

/** The headers that these arguments call for, as entries. */
export function headersFor(schema: unknown, value: unknown): [string, string][] {
  if (!isRecord(schema)) return [];
  const { "x-mcp-header": name, properties } = schema;
  const encoded = typeof name === "string" ? encode(value) : undefined;
  if (encoded !== undefined) return [[PREFIX + name, encoded]];
  if (!isRecord(properties) || !isRecord(value)) return [];
  return Object.keys(properties).flatMap((key) => headersFor(properties[key], value[key]));
}

/** The client's options, with these in place of the headers that it copied from its own arguments. */
export function withHeaders(options: SendOptions | undefined, copied: [string, string][]): SendOptions {
  const others = Object.entries(options?.headers ?? {}).filter(
    ([name]) => !name.toLowerCase().startsWith(PREFIX.toLowerCase()),
  );
  return { ...options, headers: Object.fromEntries([...others, ...copied]) };
}
