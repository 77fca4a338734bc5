import { Client, StreamableHTTPClientTransport, type Tool } from "@modelcontextprotocol/client";
import type { Consent } from "notdef/core";
import { guard } from "notdef/mcp";

export async function connect(consent: Consent, url: string, onTools: (tools: Tool[]) => void) {
  const client = new Client(
    { name: "my-host", version: "1.0.0" },
    {
      versionNegotiation: { mode: "auto" },
      listChanged: { tools: { onChanged: (_error, tools) => onTools(tools ?? []) } },
    },
  );
  const transport = new StreamableHTTPClientTransport(new URL(url));
  await client.connect(guard(transport, consent.gate({ origin: url })));
  onTools((await client.listTools()).tools);
  return client;
}
