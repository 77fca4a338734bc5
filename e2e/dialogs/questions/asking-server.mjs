// What server-everything cannot do: ask as revision 2026-07-28 does, and take a question back.
import { inputRequired, McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

const form = {
  message: "Which city?",
  requestedSchema: { type: "object", properties: { city: { type: "string" } } },
};
const sampling = {
  maxTokens: 5,
  messages: [{ role: "user", content: { type: "text", text: "Say hello." } }],
};
const reply = (value) => ({ content: [{ type: "text", text: JSON.stringify(value) }] });

serveStdio(() => {
  const server = new McpServer({ name: "asking", version: "1" });
  const patience = new AbortController();

  server.registerTool("ask_both", {}, ({ mcpReq: { inputResponses } }) => {
    if (inputResponses) return reply(inputResponses);
    const inputRequests = { city: inputRequired.elicit(form), hello: inputRequired.createMessage(sampling) };
    return inputRequired({ inputRequests });
  });
  server.registerTool("ask", {}, async ({ mcpReq }) =>
    reply(await mcpReq.elicitInput(form, { signal: patience.signal })),
  );
  server.registerTool("give_up", {}, () => {
    patience.abort();
    return reply("done");
  });
  return server;
});
