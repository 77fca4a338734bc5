// The tools that the suite's server scenarios call. The suite fixes their names, and the values that it checks.
import { setTimeout as sleep } from "node:timers/promises";
import { inputRequired, MissingRequiredClientCapabilityError } from "@modelcontextprotocol/server";

export const text = (words) => ({ type: "text", text: words });
export const image = { type: "image", mimeType: "image/png", data: btoa("placeholder image") };
export const embedded = (uri) => ({
  type: "resource",
  resource: { uri, mimeType: "text/plain", text: "Embedded." },
});

const says = (words) => ({ content: [text(words)] });
const form = (properties, message = "Fill this in.") => ({
  message,
  requestedSchema: { type: "object", properties },
});
const sampling = (prompt) => ({ messages: [{ role: "user", content: text(prompt) }], maxTokens: 100 });
const titled = (...values) => values.map((value) => ({ const: value, title: `The ${value}` }));
const elicits =
  (properties) =>
  async (input, { mcpReq }) =>
    says(JSON.stringify(await mcpReq.elicitInput(form(properties, input.message))));

export const askFor = (name) => inputRequired.elicit(form({ [name]: { type: "string" } }));
const askModel = inputRequired.createMessage(sampling("Say hello."));
const askRoots = inputRequired.listRoots();

/** Asks until every answer is there. */
const needs =
  (inputRequests, mint) =>
  async (_, { mcpReq }) =>
    Object.keys(inputRequests).every((key) => mcpReq.inputResponses?.[key])
      ? says(`state-ok: ${JSON.stringify(mcpReq.inputResponses)}`)
      : inputRequired({ inputRequests, requestState: await mint?.("asked") });

async function inSteps(step) {
  for (const progress of [0, 50, 100]) await Promise.all([step(progress), sleep(10)]);
  return says("Done.");
}

const capabilitiesOf = ({ mcpReq }) => mcpReq.envelope?.["io.modelcontextprotocol/clientCapabilities"] ?? {};

export const toolsFor = ({ mint, addTool, addPrompt }) => ({
  test_simple_text: () => says("Plain text."),
  test_image_content: () => ({ content: [image] }),
  test_audio_content: () => ({
    content: [{ type: "audio", mimeType: "audio/wav", data: btoa("placeholder sound") }],
  }),
  test_embedded_resource: () => ({ content: [embedded("test://embedded-resource")] }),
  test_multiple_content_types: () => ({ content: [text("Three kinds."), image, embedded("test://mixed")] }),
  test_error_handling: () => ({ ...says("This one always fails."), isError: true }),
  test_tool_with_logging: (_, { mcpReq }) => inSteps((progress) => mcpReq.log("info", `At ${progress}.`)),
  test_logging_tool: (_, { mcpReq }) => inSteps((progress) => mcpReq.log("info", `At ${progress}.`)),
  test_tool_with_progress: (_, { mcpReq }) =>
    inSteps((progress) =>
      mcpReq.notify({
        method: "notifications/progress",
        params: { progressToken: mcpReq._meta?.progressToken ?? 0, progress, total: 100 },
      }),
    ),
  test_sampling: async ({ prompt }, { mcpReq }) =>
    says(JSON.stringify(await mcpReq.requestSampling(sampling(prompt)))),
  test_elicitation: elicits({ username: { type: "string" }, email: { type: "string" } }),
  test_elicitation_sep1034_defaults: elicits({
    name: { type: "string", default: "John Doe" },
    age: { type: "integer", default: 30 },
    score: { type: "number", default: 95.5 },
    status: { type: "string", enum: ["active", "inactive", "pending"], default: "active" },
    verified: { type: "boolean", default: true },
  }),
  test_elicitation_sep1330_enums: elicits({
    untitledSingle: { type: "string", enum: ["option1", "option2"] },
    titledSingle: { type: "string", oneOf: titled("value1", "value2") },
    legacyEnum: { type: "string", enum: ["opt1", "opt2"], enumNames: ["First", "Second"] },
    untitledMulti: { type: "array", items: { type: "string", enum: ["option1", "option2"] } },
    titledMulti: { type: "array", items: { anyOf: titled("value1", "value2") } },
  }),
  json_schema_2020_12_tool: () => says("Valid."),

  test_missing_capability() {
    throw new MissingRequiredClientCapabilityError({ requiredCapabilities: { sampling: {} } });
  },
  test_trigger_tool_change: () => says(addTool()),
  test_trigger_prompt_change: () => says(addPrompt()),
  test_streaming_elicitation: needs({ user_name: askFor("name") }),
  test_input_required_result_elicitation: needs({ user_name: askFor("name") }),
  test_input_required_result_sampling: needs({ capital_question: askModel }),
  test_input_required_result_list_roots: needs({ client_roots: askRoots }),
  test_input_required_result_request_state: needs({ confirm: askFor("ok") }, mint),
  test_input_required_result_tampered_state: needs({ confirm: askFor("ok") }, mint),
  test_input_required_result_multiple_inputs: needs(
    { user_name: askFor("name"), greeting: askModel, client_roots: askRoots },
    mint,
  ),
  test_input_required_result_capabilities: (input, context) =>
    needs(capabilitiesOf(context).elicitation ? { name: askFor("name") } : { greeting: askModel })(
      input,
      context,
    ),
  async test_input_required_result_multi_round(_, { mcpReq }) {
    const round = (mcpReq.requestState() ?? 0) + 1;
    if (round > 2) return says("Both rounds are in.");
    return inputRequired({
      inputRequests: { [`step${round}`]: askFor("name") },
      requestState: await mint(round),
    });
  },
});

/** Of the tools whose schema a scenario reads. */
export const SCHEMAS = {
  json_schema_2020_12_tool: {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    type: "object",
    $defs: { address: { $anchor: "addressDef", type: "object" } },
    properties: {
      address: { $ref: "#/$defs/address" },
      phone: { type: "string" },
      email: { type: "string" },
    },
    allOf: [{ anyOf: [{ required: ["phone"] }, { required: ["email"] }] }],
    if: { required: ["address"] },
    // biome-ignore lint/suspicious/noThenProperty: a keyword of JSON Schema
    then: { required: ["phone"] },
    else: { required: ["email"] },
    additionalProperties: false,
  },
};
