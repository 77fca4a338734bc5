import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { createReview } from "@notdef/core";
import { fingerprintTools, jsonSchema } from "ai";
import canonicalize from "canonicalize";
import { realTools, server } from "./listings.mjs";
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

export default async function review() {
  const portableCore = await loadWithoutNativeHash();
  const tools = realTools(1000);
  const toolSet = Object.fromEntries(
    tools.map((tool) => [tool.name, { ...tool, inputSchema: jsonSchema(tool.inputSchema) }]),
  );
  const { ours, portable, hashing, fingerprints } = await race(
    {
      ours: () => createReview({ server, listing: { tools } }),
      portable: () => portableCore.createReview({ server, listing: { tools } }),
      hashing: () => tools.map((tool) => bytesToHex(sha256(utf8ToBytes(canonicalize(tool))))),
      fingerprints: () => fingerprintTools(toolSet),
    },
    { rounds: 41, warmUp: 10 },
  );
  const work = `createReview, 1,000 real tools (${(Buffer.byteLength(JSON.stringify(tools)) / 1e6).toFixed(1)} MB)`;
  return [
    atMost(work, "canonicalize and noble SHA-256", ours, hashing, 1),
    atMost(work, "fingerprintTools of ai", ours, fingerprints, 1.4),
    atMost("The same, hashing as in a browser", "canonicalize and noble SHA-256", portable, hashing, 1.4),
  ];
}
