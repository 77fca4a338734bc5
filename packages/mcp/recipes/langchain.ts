import { loadMcpTools } from "@langchain/mcp-adapters";
import { Client, type Transport } from "@modelcontextprotocol/client";
import type { Gate } from "notdef/core";
import { guard } from "notdef/mcp";

export async function connect(transport: Transport, gate: Gate): Promise<Client> {
  const client = new Client({ name: "my-host", version: "1.0.0" }, { versionNegotiation: { mode: "auto" } });
  await client.connect(guard(transport, gate));
  return client;
}

// Afresh for each turn: what is approved can change.
export const loadTools = (client: Client) =>
  loadMcpTools("notes", client, { throwOnLoadError: false, defaultToolTimeout: 10 * 60_000 });
