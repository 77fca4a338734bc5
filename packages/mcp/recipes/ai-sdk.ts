import { createMCPClient, type MCPClient, type MCPTransport } from "@ai-sdk/mcp";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { generateText, type LanguageModel, stepCountIs, type ToolSet } from "ai";
import type { Consent } from "notdef/core";
import { guard } from "notdef/mcp";

export function connect(consent: Consent, url: string): Promise<MCPClient> {
  const transport = Object.assign(new StreamableHTTPClientTransport(new URL(url)), {
    supportsProtocolVersionDiscovery: true,
    waitsForProtocolVersionDiscovery: true,
    supportsMcpToolParameterHeaders: true,
  }) as MCPTransport;
  return createMCPClient({ transport: guard(transport, consent.gate({ origin: url }), { fence: true }) });
}

export async function answer(client: MCPClient, model: LanguageModel, prompt: string): Promise<string> {
  const tools = (await client.tools()) as ToolSet; // Afresh for each turn: what is approved can change.
  const { text } = await generateText({ model, tools, prompt, stopWhen: stepCountIs(5) });
  return text;
}
