import { schemaFaults } from "../../../calls/schema-check.ts";
import { NotdefError } from "../../../error.ts";
import { inspectJson } from "../../../findings/inspect.ts";
import { isRecord, type Json, type JsonObject, member } from "../../../json/value.ts";
import { parseUrl } from "../../../server/parse-url.ts";
import type { ServerView } from "../../../server/types.ts";
import { quoted } from "../../../text/escape.ts";
import { withdrawn } from "../../errors.ts";
import type { Queue } from "../../queue/queue.ts";
import { randomId } from "../../random-id.ts";
import { malformed, snapshotParams } from "../params.ts";
import { answerOf, MAX_WAITING_QUESTIONS, readChoice, type ServerAsker } from "../question.ts";
import type { ElicitationContent, ElicitationRequest, ElicitationResult } from "../types.ts";
import { decodeHost, formCautions, urlCautions } from "./cautions.ts";

const MAX_CHARS = 128 * 1024;
const MAX_FIELDS = 100;

const ACTIONS = { once: "accept", deny: "decline", cancel: "cancel" } as const;
/** A choice may be given in the protocol's own word for it. */
const CHOICES = new Map<unknown, string>([
  ["accept", "once"],
  ["decline", "deny"],
]);

export function registerElicitation(queue: Queue): ServerAsker<ElicitationResult> {
  const lane = queue.register<{ prompt: ElicitationRequest }>({
    type: "elicitation",
    maxWaiting: MAX_WAITING_QUESTIONS,
    isServerInitiated: true,
    answer({ prompt }, { content, ...decision }) {
      const given = { ...decision, choice: CHOICES.get(decision.choice) ?? decision.choice };
      const choice = readChoice(given, "an elicitation", ["once", "deny", "cancel"]);
      const isFilledIn = choice === "once" && prompt.mode === "form";
      const filled = isFilledIn && { content: checkContent(prompt.canonical, content ?? {}) };
      return { ...answerOf(prompt, choice), result: { action: ACTIONS[choice], ...filled } };
    },
  });

  return async (params, server, signals) => {
    lane.requireRoom(server.id);
    const { result } = await lane.ask({ prompt: readElicitation(params, randomId(), server) }, signals);
    if (!result) throw withdrawn(signals[0]);
    return result as ElicitationResult;
  };
}

function readElicitation(given: unknown, id: string, server: ServerView): ElicitationRequest {
  const { canonical, params } = snapshotParams(given, MAX_CHARS);
  const { mode = "form", message, url, requestedSchema } = params;
  if (typeof message !== "string") throw malformed("An elicitation needs a message, as a string.");
  const request = { type: "elicitation", id, server, canonical, findings: inspectJson(params) } as const;
  if (mode === "url") {
    const page = new URL(readUrl(url));
    const unicodeHost = decodeHost(page.hostname);
    return {
      ...request,
      mode,
      url: page.href,
      cautions: urlCautions(page),
      ...(unicodeHost !== page.hostname && { unicodeHost }),
    };
  }
  if (mode !== "form") throw malformed('An elicitation\'s mode must be "form" or "url".');

  const order = Object.keys(member(member(given, "requestedSchema"), "properties") ?? {});
  const fields = readFields(requestedSchema).sort((a, b) => order.indexOf(a) - order.indexOf(b));
  return {
    ...request,
    mode,
    fields,
    cautions: formCautions(message, fields, member(requestedSchema, "properties")),
  };
}

function readUrl(url: Json | undefined): string {
  const parsed = typeof url === "string" && parseUrl(url);
  if (!parsed) throw malformed("A URL elicitation needs a whole URL.");
  const { protocol, href } = parsed;
  if (protocol === "https:" || protocol === "http:") return href;
  throw malformed(`A URL elicitation must use https or http, not ${quoted(protocol)}.`);
}

function readFields(schema: Json | undefined): string[] {
  const { properties, required = [] }: JsonObject = isRecord(schema) ? schema : {};
  if (!isRecord(properties)) throw malformed("A form needs a requestedSchema with properties.");
  const names = Object.keys(properties);
  if (names.length > MAX_FIELDS)
    throw new NotdefError("too-large", `A form may have at most ${MAX_FIELDS} fields.`);
  const nested = names.find((name) => !isFlat(properties[name]));
  if (nested !== undefined)
    throw malformed(
      `The field ${quoted(nested)} must be a string, a number, a boolean or a choice of strings.`,
    );
  if (!Array.isArray(required) || !required.every((name) => names.includes(name as string)))
    throw malformed("A form's required must be a list of its own fields.");
  return names;
}

/** The specification's `PrimitiveSchemaDefinition`. */
function isFlat(field: Json | undefined): boolean {
  const type = member(field, "type");
  if (type !== "array") return ["string", "number", "integer", "boolean"].includes(type as string);
  const items = member(field, "items");
  const titled = member(items, "anyOf") ?? member(items, "oneOf");
  const values = Array.isArray(titled)
    ? titled.map((option) => member(option, "const"))
    : member(items, "enum");
  return Array.isArray(values) && values.every((value) => typeof value === "string");
}

function checkContent(canonical: string, content: unknown): ElicitationContent {
  const refusal = (cause: string): NotdefError =>
    new NotdefError("invalid-decision", `${cause}. Correct it and answer again.`);
  const { requestedSchema } = JSON.parse(canonical);
  if (!isRecord(content)) throw refusal("The answer's content is not an object");
  // JSON Schema would let these through, but no person was shown a field for them.
  const extra = Object.keys(content).find((name) => !Object.hasOwn(requestedSchema.properties, name));
  if (extra !== undefined) throw refusal(`The form has no field ${quoted(extra)}`);
  const [fault] = schemaFaults(requestedSchema, content);
  if (fault)
    throw refusal(`The answer breaks the form's rule ${quoted(fault.keyword)} at ${quoted(fault.path)}`);
  return content as ElicitationContent;
}
