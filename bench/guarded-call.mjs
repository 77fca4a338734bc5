import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { createConsent } from "@notdef/core";
import { guard } from "@notdef/mcp";
import { median } from "./measure.mjs";

const SERVER = fileURLToPath(import.meta.resolve("@modelcontextprotocol/server-everything/dist/index.js"));
// The cheapest tool there is, so that the guard's share of a call is as large as it gets.
const CALL = { name: "echo", arguments: { message: "Oat milk, lemons and rye bread." } };
const WARM_UP_ROUNDS = 40;
const ROUNDS = 61;
const CALLS_PER_ROUND = 100;

async function connect(wrap) {
  const client = new Client({ name: "bench", version: "1" });
  const transport = new StdioClientTransport({ command: process.execPath, args: [SERVER], stderr: "ignore" });
  await client.connect(wrap(transport));
  await client.listTools();
  return client;
}

async function connectGuarded() {
  const consent = createConsent({ policy: { calls: "allow" } });
  const gate = consent.gate({ origin: "everything" });
  const client = await connect((transport) => guard(transport, gate, { staleAfterMs: Infinity }));
  const { id, items } = gate.review();
  await consent.decide({
    reviewId: id,
    approve: items.map(({ key, digest }) => ({ key, digest })),
    deny: [],
  });
  await client.listTools();
  return client;
}

async function timeRound(client) {
  const start = performance.now();
  for (let call = 0; call < CALLS_PER_ROUND; call++) await client.callTool(CALL);
  return (performance.now() - start) / CALLS_PER_ROUND;
}

/** Milliseconds for one allowed call over stdio with a fresh listing, with the guard and without. */
export default async function guardedCall() {
  const sides = [];
  try {
    sides.push({ client: await connectGuarded(), times: [] });
    sides.push({ client: await connect((transport) => transport), times: [] });
    for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
      for (const { client, times } of round % 2 ? sides : sides.toReversed()) {
        const time = await timeRound(client);
        if (round >= 0) times.push(time);
      }
    }
    const [guardedMs, unguardedMs] = sides.map(({ times }) => median(times));
    return { guardedMs, unguardedMs };
  } finally {
    await Promise.all(sides.map(({ client }) => client.close()));
  }
}
