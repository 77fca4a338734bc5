import { createReview } from "@notdef/core";
import { fingerprintTools, jsonSchema } from "ai";
import { distinctTools, realTools, server } from "./listings.mjs";
import { atMost, race } from "./measure.mjs";

/** The umbrella holds a second copy of core. Loaded like this, it hashes in JavaScript, as it does in a browser. */
async function loadWithoutNativeHash() {
  const { getBuiltinModule } = process;
  process.getBuiltinModule = undefined;
  try {
    return await import("../dist/core/index.js");
  } finally {
    process.getBuiltinModule = getBuiltinModule;
  }
}

async function compare(work, create, tools) {
  const toolSet = Object.fromEntries(
    tools.map((tool) => [tool.name, { ...tool, inputSchema: jsonSchema(tool.inputSchema) }]),
  );
  const { ours, theirs } = await race(
    { ours: () => create({ server, listing: { tools } }), theirs: () => fingerprintTools(toolSet) },
    { rounds: 41, warmUp: 10 },
  );
  return atMost(work, "fingerprintTools of ai", ours, theirs, 1.4);
}

export default async function review() {
  const portableCore = await loadWithoutNativeHash();
  return [
    await compare("createReview, 1,000 real tools", createReview, realTools(1000)),
    await compare("The same, hashing as in a browser", portableCore.createReview, realTools(1000)),
    await compare(`createReview, ${distinctTools.length} tools with no repeats`, createReview, distinctTools),
  ];
}
