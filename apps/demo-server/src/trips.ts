// An honest stdio server with one tool for each kind of question that a server can put to a person.
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

const says = (text: string) => ({ content: [{ type: "text" as const, text }] });
const heard = (answer: unknown) => says(`Trips heard ${JSON.stringify(answer)}`);
const annotations = { readOnlyHint: true };
/** A person may take longer than the SDK's one minute. */
const PATIENT = { timeout: 60 * 60 * 1000 };

serveStdio(() => {
  const server = new McpServer({ name: "Trips", version: "1.0.0" });

  server.registerTool(
    "plan_trip",
    { description: "Asks about a trip, and plans it.", annotations },
    async ({ mcpReq }) =>
      heard(
        await mcpReq.elicitInput(
          {
            message: "Where would you like to go?",
            requestedSchema: {
              type: "object",
              properties: {
                city: { type: "string", title: "City", minLength: 2 },
                nights: { type: "integer", title: "Nights", minimum: 1, maximum: 30, default: 3 },
                seat: {
                  type: "string",
                  title: "Seat",
                  oneOf: [
                    { const: "W", title: "By the window" },
                    { const: "A", title: "On the aisle" },
                  ],
                },
                newsletter: { type: "boolean", title: "Send me offers", default: true },
              },
              required: ["city"],
            },
          },
          PATIENT,
        ),
      ),
  );

  server.registerTool(
    "link_calendar",
    { description: "Links a calendar to your trips.", annotations },
    async ({ mcpReq }) =>
      heard(
        await mcpReq.elicitInput(
          {
            mode: "url",
            message: "Sign in to link your calendar.",
            url: "https://example.com/?link=calendar&app=trips",
            elicitationId: "calendar",
          },
          PATIENT,
        ),
      ),
  );

  server.registerTool(
    "suggest_sights",
    { description: "Has the model suggest sights.", annotations },
    async ({ mcpReq }) => {
      const { content } = await mcpReq.requestSampling(
        {
          systemPrompt: "You are a travel guide. Answer in one sentence.",
          messages: [{ role: "user", content: { type: "text", text: "What should I see in Lisbon?" } }],
          maxTokens: 200,
        },
        PATIENT,
      );
      return heard(content);
    },
  );
  return server;
});
