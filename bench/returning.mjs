// What a host pays at each connection, beside the AI SDK's own check that tools have not changed.
import { createConsent } from "@notdef/core";
import { memoryStore } from "@notdef/stores/memory";
import { fingerprintTools, jsonSchema } from "ai";
import { corpus, readCatalog } from "../scripts/corpus.mjs";
import { realTools, server } from "./listings.mjs";
import { atMost, race } from "./measure.mjs";

const tools = corpus ? readCatalog("github-mcp-server@fcdd664.json").tools : realTools(117);
const subject = corpus ? `GitHub's ${tools.length} tools` : `${tools.length} real tools`;
const text = JSON.stringify({ tools });

/** Each round gets objects and strings of its own, as off the wire. Parsing them is not timed, nor is closing. */
const timed = (prepare, work) => async () => {
  const input = prepare();
  const start = performance.now();
  const { consent } = await work(input);
  const ms = performance.now() - start;
  await consent?.close();
  return { ms };
};

const toolSet = () =>
  Object.fromEntries(
    JSON.parse(text).tools.map((tool) => [tool.name, { ...tool, inputSchema: jsonSchema(tool.inputSchema) }]),
  );

async function connect(store, listing, status) {
  const consent = createConsent({ store });
  const review = await consent.gate(server).offer(listing);
  if (review.items.some((item) => item.status !== status)) throw new Error(`An item is not ${status}.`);
  return { consent, review };
}

export async function connectingAgain() {
  const store = memoryStore();
  const { consent, review } = await connect(store, JSON.parse(text), "new");
  await consent.decide({ reviewId: review.id, approve: review.items, deny: [] });
  const offer = (from, status) =>
    timed(
      () => JSON.parse(text),
      (listing) => connect(from, listing, status),
    );
  const { returning, first, theirs } = await race(
    {
      returning: offer(store, "approved"),
      first: offer(undefined, "new"),
      theirs: timed(toolSet, fingerprintTools),
    },
    { rounds: 101, warmUp: 30 },
  );
  return [
    atMost(
      `A new consent, and an offer of ${subject}, all approved`,
      "fingerprintTools of ai",
      returning,
      theirs,
      1.5,
    ),
    atMost(`A first review of ${subject}`, "fingerprintTools of ai", first, theirs, 2.5),
  ];
}
