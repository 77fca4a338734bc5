import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { createConsent } from "notdef/core";
import { guard } from "notdef/mcp";
import { indexedDbStore } from "notdef/stores/indexeddb";

// Give this consent to ConsentHost. Its store keeps each decision across reloads.
export const consent = createConsent({ store: indexedDbStore() });

export async function connect(url: string): Promise<Client> {
  const client = new Client({ name: "my-host", version: "1.0.0" });
  const transport = new StreamableHTTPClientTransport(new URL(url));
  await client.connect(guard(transport, consent.gate({ origin: url })));
  return client;
}
