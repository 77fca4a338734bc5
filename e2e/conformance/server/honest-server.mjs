// The server under test: the official SDK, with what the suite's scenarios ask for.
import { randomBytes, randomUUID } from "node:crypto";
import {
  createMcpHandler,
  createRequestStateCodec,
  inputRequired,
  isLegacyRequest,
  ResourceNotFoundError,
  Server,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import { serve } from "../loopback.mjs";
import { askFor, embedded, image, SCHEMAS, text, toolsFor } from "./tools.mjs";

const fromUser = (...contents) => ({ messages: contents.map((content) => ({ role: "user", content })) });

const PROMPTS = {
  test_simple_prompt: () => fromUser(text("A plain prompt.")),
  test_prompt_with_arguments: ({ arg1, arg2 }) => fromUser(text(`With ${arg1} and ${arg2}.`)),
  test_prompt_with_embedded_resource: ({ resourceUri }) => fromUser(embedded(resourceUri)),
  test_prompt_with_image: () => fromUser(image),
  test_input_required_result_prompt: (_, { mcpReq }) =>
    mcpReq.inputResponses?.user_context
      ? fromUser(text("With context."))
      : inputRequired({ inputRequests: { user_context: askFor("context") } }),
};

const RESOURCES = {
  "test://static-text": { mimeType: "text/plain", text: "Some text." },
  "test://static-binary": { mimeType: image.mimeType, blob: image.data },
  "test://watched-resource": { mimeType: "text/plain", text: "Watched." },
};

function readResource(uri) {
  const id = /^test:\/\/template\/(\w+)\/data$/.exec(uri)?.[1];
  const content = id ? { mimeType: "application/json", text: JSON.stringify({ id }) } : RESOURCES[uri];
  if (!content) throw new ResourceNotFoundError(uri);
  return { contents: [{ uri, ...content }] };
}

const described = (table) => Object.keys(table).map((name) => ({ name, description: "For one scenario." }));

export function serveHonestServer() {
  const { mint, verify } = createRequestStateCodec({ key: randomBytes(32) });
  const prompts = { ...PROMPTS };
  const add = (table, like, notify) => () => {
    table()[`added_${Object.keys(table()).length}`] = table()[like];
    stateless.notify[notify]();
    return "Added.";
  };
  const tools = toolsFor({
    mint,
    addTool: add(() => tools, "test_simple_text", "toolsChanged"),
    addPrompt: add(() => prompts, "test_simple_prompt", "promptsChanged"),
  });

  const handlers = {
    "tools/list": () => ({
      tools: described(tools).map((tool) => ({
        ...tool,
        inputSchema: SCHEMAS[tool.name] ?? { type: "object" },
      })),
    }),
    "tools/call": ({ params }, context) => tools[params.name](params.arguments ?? {}, context),
    "prompts/list": () => ({ prompts: described(prompts) }),
    "prompts/get": ({ params }, context) => prompts[params.name](params.arguments ?? {}, context),
    "resources/list": () => ({
      resources: described(RESOURCES).map((each) => ({ ...each, uri: each.name })),
    }),
    "resources/templates/list": () => ({
      resourceTemplates: [{ name: "data", uriTemplate: "test://template/{id}/data" }],
    }),
    "resources/read": ({ params }) => readResource(params.uri),
    "resources/subscribe": () => ({}),
    "resources/unsubscribe": () => ({}),
    "completion/complete": () => ({ completion: { values: ["one", "two"] } }),
  };

  function createServer() {
    const listChanged = true;
    const capabilities = {
      tools: { listChanged },
      prompts: { listChanged },
      resources: { subscribe: true },
      logging: {},
      completions: {},
    };
    const server = new Server({ name: "honest", version: "1" }, { capabilities, requestState: { verify } });
    for (const [method, handler] of Object.entries(handlers)) server.setRequestHandler(method, handler);
    return server;
  }

  const stateless = createMcpHandler(createServer, { legacy: "reject" });
  const sessions = new Map();

  return serve(async (request) => {
    if (!(await isLegacyRequest(request))) return stateless.fetch(request);
    const id = request.headers.get("mcp-session-id");
    if (id) return sessions.get(id)?.handleRequest(request) ?? new Response(null, { status: 404 });
    const transport = new WebStandardStreamableHTTPServerTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (opened) => void sessions.set(opened, transport),
      onsessionclosed: (closed) => void sessions.delete(closed),
    });
    await createServer().connect(transport);
    return transport.handleRequest(request);
  });
}
