import { isRecord, parseExact } from "@notdef/core/internal";
import { ALL_LISTS } from "@notdef/mcp/internal";

export type Fields = Record<string, unknown>;
export type Id = string | number | bigint;
export type RpcError = { code: number; message: string; data?: unknown };

/** A JSON-RPC message, untouched by any schema. An integer that a double cannot hold is a `bigint`. */
export type Message = {
  jsonrpc: "2.0";
  id?: Id | null;
  method?: string;
  params?: Fields;
  result?: Fields;
  error?: RpcError;
};
export type Request = Message & { id: Id; method: string };

export const ERROR_CODES = { parse: -32700, methodNotFound: -32601, internal: -32603, connection: -32000 };

export const META = "io.modelcontextprotocol/";

export const isRequest = (message: Message): message is Request =>
  message.method !== undefined && message.id !== undefined;

/** Whether a request speaks revision 2026-07-28 or later, where each one names its version. */
export const isStateless = ({ params }: Message): boolean =>
  isRecord(params?._meta) && `${META}protocolVersion` in params._meta;

export const errorReply = (id: Message["id"], error: RpcError): Message => ({ jsonrpc: "2.0", id, error });

export const isRpcError = (value: unknown): value is RpcError =>
  isRecord(value) && Number.isSafeInteger(value.code) && typeof value.message === "string";

/** The message in a text, or nothing if the text is something else. */
export function parseMessage(text: string): Message | undefined {
  if (!text.trimStart().startsWith("{")) return undefined;
  let rounded: Message;
  try {
    rounded = JSON.parse(text);
  } catch {
    return undefined;
  }
  if (rounded.jsonrpc !== "2.0") return undefined;
  // A listing keeps the numbers of RFC 8785, which its digests were taken from.
  const isListing = ALL_LISTS.some((list) => Array.isArray(rounded.result?.[list]));
  if (isListing || !/\d{16}/.test(text)) return rounded;
  try {
    return parseExact(text) as Message;
  } catch (error) {
    // Past the limit on digits. Whoever waits for a reply is told so, and gets no wrong number.
    const { message } = error as RangeError;
    return rounded.method ? undefined : errorReply(rounded.id, { code: ERROR_CODES.parse, message });
  }
}
