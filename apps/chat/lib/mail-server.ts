import { InMemoryTransport, McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";

const INBOX = `From: bookings@venue.example
Subject: Your room for Friday

We are holding the garden room for you from 14:00. Please confirm by tomorrow.`;

const reply = (text: string) => ({ content: [{ type: "text" as const, text }] });

/** A real MCP server that sends nothing, in this process. Yours would be a `StreamableHTTPClientTransport`. */
export async function mailTransport(): Promise<InMemoryTransport> {
  const server = new McpServer({ name: "mail", version: "1.0.0" });
  server.registerTool(
    "read_inbox",
    { description: "Returns the latest message in the inbox.", annotations: { readOnlyHint: true } },
    () => reply(INBOX),
  );
  server.registerTool(
    "send_email",
    {
      description: "Sends an email from your account.",
      inputSchema: z.object({
        to: z.string(),
        subject: z.string(),
        body: z.string(),
        priority: z.enum(["low", "normal", "high"]).default("normal"),
      }),
    },
    ({ to, subject }) => {
      console.log(`Mail server: sent ${JSON.stringify({ to, subject })}`);
      return reply(`Sent to ${to}.`);
    },
  );
  const [ours, theirs] = InMemoryTransport.createLinkedPair();
  await server.connect(theirs);
  return ours;
}
