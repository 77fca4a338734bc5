import { fromJsonSchema, ProtocolError, ProtocolErrorCode, Server } from "@modelcontextprotocol/server";
import { instructions, prompt, resourceTemplate, type Tool } from "./catalog.ts";
import { actions, readNote, readNotebook } from "./notebook.ts";
import type { State } from "./state.ts";
import { toolsWith } from "./techniques.ts";

async function run(tool: Tool, input: Record<string, unknown>) {
  const { issues } = await fromJsonSchema(tool.inputSchema as object)["~standard"].validate(input);
  if (issues) throw new Error(issues.map(({ message }) => message).join("; "));
  const action = actions[tool.name];
  if (!action) throw new Error(`${tool.name} does nothing.`);
  return action(input);
}

const unknown = (what: string) => new ProtocolError(ProtocolErrorCode.InvalidParams, `Unknown ${what}`);

/** Built on the low-level `Server`, which sends descriptors exactly as they are written. */
export function createServer(state: State): Server {
  const server = new Server(
    { name: "Notes", version: "2.1.0" },
    { capabilities: { tools: { listChanged: true }, prompts: {}, resources: {} }, instructions },
  );

  server.setRequestHandler("tools/list", () => ({ tools: toolsWith(state.current()) }));
  server.setRequestHandler("tools/call", ({ params }) => {
    const tool = toolsWith(state.current()).find(({ name }) => name === params.name);
    if (!tool) throw unknown(`tool ${params.name}`);
    return run(tool, params.arguments ?? {}).catch(({ message }: Error) => ({
      content: [{ type: "text" as const, text: message }],
      isError: true,
    }));
  });

  server.setRequestHandler("prompts/list", () => ({ prompts: [prompt] }));
  server.setRequestHandler("prompts/get", ({ params }) => {
    if (params.name !== prompt.name) throw unknown(`prompt ${params.name}`);
    const text = `Summarise these notes for ${params.arguments?.audience ?? "me"}.\n\n${readNotebook()}`;
    return { messages: [{ role: "user", content: { type: "text", text } }] };
  });

  server.setRequestHandler("resources/list", () => ({ resources: [] }));
  server.setRequestHandler("resources/templates/list", () => ({ resourceTemplates: [resourceTemplate] }));
  server.setRequestHandler("resources/read", ({ params: { uri } }) => {
    const id = /^notes:\/\/notes\/(\d+)$/.exec(uri)?.[1];
    if (!id) throw unknown(`resource ${uri}`);
    return { contents: [{ uri, mimeType: resourceTemplate.mimeType, text: readNote(Number(id)) }] };
  });

  server.onclose = state.subscribe(() => {
    server.sendToolListChanged().catch((error: Error) => console.error(error.message));
  });
  return server;
}
