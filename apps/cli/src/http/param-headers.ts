// Revision 2026-07-28 copies an argument marked `x-mcp-header` into a header. A host on stdio sends no
// headers, and the SDK keeps its own code for this inside its client.
import { isRecord } from "@notdef/core/internal";
import type { Fields } from "../wire/message.ts";

/** Printable ASCII with no blank at either end, which is not itself in the encoded form. */
const isSentAsItIs = (text: string): boolean =>
  /^[!-~](?:[\t -~]*[!-~])?$/.test(text) && !(text.startsWith("=?base64?") && text.endsWith("?="));

const encoded = (text: string): string =>
  isSentAsItIs(text) ? text : `=?base64?${Buffer.from(text).toString("base64")}?=`;

function* headersIn(schema: unknown, value: unknown): Generator<[string, string]> {
  if (!isRecord(schema) || value === undefined || value === null) return;
  const name = schema["x-mcp-header"];
  if (typeof value !== "object") {
    if (typeof name === "string") yield [`Mcp-Param-${name}`, encoded(String(value))];
  } else if (isRecord(value) && isRecord(schema.properties)) {
    for (const [key, inner] of Object.entries(schema.properties)) {
      if (Object.hasOwn(value, key)) yield* headersIn(inner, value[key]);
    }
  }
}

/** Learns each tool's schema from the lists that pass. The guard calls no tool that it has not listed. */
export class ParamHeaders {
  readonly #schemas = new Map<unknown, unknown>();

  learn(tools: unknown): void {
    if (!Array.isArray(tools)) return;
    for (const tool of tools) if (isRecord(tool)) this.#schemas.set(tool.name, tool.inputSchema);
  }

  forCall(params: Fields | undefined): Record<string, string> {
    return Object.fromEntries(headersIn(this.#schemas.get(params?.name), params?.arguments));
  }
}
