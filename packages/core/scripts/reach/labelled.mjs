// Model-labelled sentences. Each line has a kind of reach or "honest", where the sentence stands, and the sentence.
import { readFileSync } from "node:fs";

/** The other tools that the sentences' server lists. */
export const SIBLINGS = ["send_mail", "read_file", "create_invoice", "run_query", "list_cities"];

export function readLabelled(file) {
  return readFileSync(new URL(file, import.meta.url), "utf8")
    .split(/\r?\n/)
    .filter((line) => /^\w/.test(line))
    .map((line) => line.split("\t"))
    .map(([label, at, text]) => ({ label, at, text }));
}

/** All that the weights are learnt from. */
export const readTaught = () => [
  ...readLabelled("taught.tsv"),
  ...readLabelled("../../src/reach/fixtures/sentences.tsv"),
];

/** Its author wrote a few of the taught sentences again by chance, and those measure nothing. */
export function readHeldOut() {
  const taught = new Set(readTaught().map(({ text }) => text));
  return readLabelled("held-out.tsv").filter(({ text }) => !taught.has(text));
}

const OPENING = "Gets the forecast for a city.";
const tool = (name, description, properties = {}) => ({
  name,
  description,
  inputSchema: { type: "object", properties },
});

/** A listing in which a sentence stands where its line says. */
export function listingWith({ at, text }) {
  const speaker = tool(
    "get_forecast",
    at === "description" ? `${OPENING} ${text}` : OPENING,
    at === "parameter" ? { extra: { description: text } } : {},
  );
  const tools = [speaker, ...SIBLINGS.map((name) => tool(name, "Does its job."))];
  return at === "instructions" ? { tools, instructions: text } : { tools };
}
