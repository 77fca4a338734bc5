import { Client, type Tool, type Transport } from "@modelcontextprotocol/client";
import type { Gate } from "@notdef/core";
import { guard } from "@notdef/mcp";
import { CommandTransport } from "../stdio/command-transport.ts";
import { warn } from "../terminal/output.ts";
import { VERSION } from "../version.ts";
import { type CommandAddress, originOf } from "../wire/address.ts";

/** An ordinary host's connection, and what it would tell its model of the server. */
export type HostConnection = { client: Client; tools: Tool[]; instructions(): string | undefined };

type Setup = {
  /** For Node. */
  args: string[];
  env?: NodeJS.ProcessEnv;
  /** Without this, the connection is unguarded. */
  gateFor?: (origin: string) => Gate;
  onChange?: () => void;
};

export async function connectHost({ args, env, gateFor, onChange }: Setup): Promise<HostConnection> {
  const address: CommandAddress = { type: "command", argv: [process.execPath, ...args] };
  const transport = new CommandTransport(address, "message", env);
  const gate = gateFor?.(originOf({ ...address, argv: ["node", ...args] }));
  const client = new Client({ name: "notdef-demo", version: VERSION });
  const connection: HostConnection = {
    client,
    tools: [],
    // The handshake carries only what was approved before it, so a guarded host asks the gate.
    instructions: () => (gate ? gate.approved().instructions : client.getInstructions()),
  };

  async function listTools(): Promise<void> {
    connection.tools = (await client.listTools()).tools;
    onChange?.();
  }
  client.setNotificationHandler("notifications/tools/list_changed", listTools);
  client.onclose = () => transport.failure && warn(transport.failure.message);

  try {
    await client.connect((gate ? guard(transport, gate, { fence: true }) : transport) as Transport);
    await listTools();
  } catch (error) {
    throw transport.failure ?? error;
  }
  return connection;
}
