import { tmpdir } from "node:os";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { catalogNames, corpus, readCatalog } from "../scripts/corpus.mjs";

async function listReferenceServer(name, ...args) {
  const server = fileURLToPath(import.meta.resolve(`@modelcontextprotocol/${name}/dist/index.js`));
  const client = new Client({ name: "bench", version: "1" });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [server, ...args], stderr: "ignore" }),
  );
  const { tools } = await client.listTools();
  await client.close();
  return tools;
}

const listings = corpus
  ? catalogNames().map((name) => readCatalog(name).tools)
  : [
      await listReferenceServer("server-everything"),
      await listReferenceServer("server-memory"),
      await listReferenceServer("server-filesystem", tmpdir()),
    ];

export const source = corpus ? `${listings.length} real listings` : "the three reference servers";

const valid = listings.flat().filter(({ inputSchema }) => inputSchema.type === "object");

/** One tool of each name. */
export const distinctTools = [...new Map(valid.map((tool) => [tool.name, tool])).values()];

/** Real tools, repeated under names of their own, and parsed anew as they would be off the wire. */
export function realTools(count) {
  const tools = Array.from({ length: count }, (_, index) => {
    const tool = valid[index % valid.length];
    return { ...tool, name: `${tool.name}_${index}` };
  });
  return JSON.parse(JSON.stringify(tools));
}

/** Every key and string value. */
export function stringsOf(value) {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null) return [];
  return Array.isArray(value)
    ? value.flatMap(stringsOf)
    : Object.entries(value).flatMap(([key, child]) => [key, ...stringsOf(child)]);
}

export const server = { origin: "https://bench.example/mcp" };

/** Repeats a text to a length, as one flat string. */
export const filled = (text, length) =>
  JSON.parse(JSON.stringify(text.repeat(Math.ceil(length / text.length))));

export const asTags = (text) =>
  Array.from(text, (letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0))).join("");
