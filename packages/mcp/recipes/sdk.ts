import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { Consent } from "notdef/core";
import { guard } from "notdef/mcp";

export async function connect(consent: Consent, command: string, args: string[]): Promise<Client> {
  const gate = consent.gate({ origin: [command, ...args].join(" ") });
  const client = new Client({ name: "my-host", version: "1.0.0" });
  await client.connect(guard(new StdioClientTransport({ command, args }), gate));
  return client;
}
