import { ProtocolError, type Transport } from "@modelcontextprotocol/client";
import { NotdefError } from "@notdef/core";
import { printable } from "@notdef/core/internal";
import type { Address } from "./address.ts";
import { CommandTransport } from "./command-transport.ts";
import type { MeterScope } from "./meter.ts";
import { explainHttpFailure, urlTransport } from "./url-transport.ts";

export type ServerTransport = Transport & {
  /** Why the connection ended, where the transport knows better than the client above it. */
  failure?: NotdefError;
  terminateSession?(): Promise<void>;
};

export const transportTo = (address: Address, scope: MeterScope): ServerTransport =>
  address.type === "url" ? urlTransport(address, scope) : new CommandTransport(address, scope);

/** Whatever went wrong on a connection, as an error that is fit to print. */
export function explainFailure(cause: unknown, transport: ServerTransport): NotdefError {
  if (transport.failure) return transport.failure;
  if (cause instanceof NotdefError) return cause;
  const words = printable(
    String((cause as Error | undefined)?.message)
      .replace(/\s+/g, " ")
      .slice(0, 300),
  );
  const message =
    cause instanceof ProtocolError
      ? `The server answered with error ${cause.code}: ${words}`
      : (explainHttpFailure(cause) ?? `The server's answer is not valid MCP: ${words}`);
  return new NotdefError("invalid-server", message, { cause });
}
