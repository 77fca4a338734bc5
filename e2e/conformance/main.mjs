// Runs the official conformance suite without and with notdef, and fails if notdef makes anything worse.
// Arguments narrow it: `server`, `client`, or a revision.
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { serveClients } from "./client/honest-client.mjs";
import { serveHonestServer } from "./server/honest-server.mjs";
import { openingOf, serveThroughProxy } from "./server/http-front.mjs";
import { passes, regressions, requiredOf, runSuite } from "./suite.mjs";

const REVISIONS = ["2025-11-25", "2026-07-28"];
const RESULTS = fileURLToPath(new URL("../test-results/conformance", import.meta.url));

const SIDES = {
  async server(revision, hasNotdef, folder) {
    const server = await serveHonestServer();
    const front = hasNotdef ? await serveThroughProxy(server.url, folder, openingOf(revision)) : undefined;
    try {
      const args = ["server", "--url", (front ?? server).url, "--requirements", revision];
      return await runSuite(args, join(folder, "checks"));
    } finally {
      await front?.close();
      server.close();
    }
  },

  async client(revision, hasNotdef, folder) {
    const clients = await serveClients(hasNotdef);
    const args = [
      "client",
      "--command",
      `node client/hand-over.mjs ${clients.url}`,
      "--requirements",
      revision,
    ];
    return runSuite(args, join(folder, "checks")).finally(clients.close);
  },
};

async function compare(side, revision) {
  const run = (hasNotdef) => {
    const folder = join(RESULTS, side, revision, hasNotdef ? "with" : "without");
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    return SIDES[side](revision, hasNotdef, folder);
  };
  const without = await run(false);
  const withNotdef = await run(true);

  const required = requiredOf(side, revision);
  const others = [...without.keys()].filter((name) => !required.includes(name));
  const passing = (results, names) => names.filter((name) => passes(results.get(name))).length;
  const tally = (names) =>
    `${passing(without, names)} without, ${passing(withNotdef, names)} with, of ${names.length}`;
  console.log(`${side} ${revision}: required scenarios pass ${tally(required)}; others ${tally(others)}.`);

  // A scenario that fails without notdef proves nothing about it.
  const unproven = required.filter((name) => !passes(without.get(name)));
  return [
    ...unproven.map(
      (name) =>
        `${name} fails without notdef: ${regressions([{ status: "SUCCESS", id: name }], without.get(name))}`,
    ),
    ...[...without].flatMap(([name, checks]) =>
      regressions(checks, withNotdef.get(name)).map((line) => `${name}: ${line}`),
    ),
  ];
}

const chosen = (options) => {
  const named = options.filter((option) => process.argv.includes(option));
  return named.length > 0 ? named : options;
};

// The SDK warns of each fault that a scenario plants on purpose.
console.warn = console.debug = () => {};

let problems = 0;
for (const side of chosen(Object.keys(SIDES))) {
  for (const revision of chosen(REVISIONS)) {
    for (const line of await compare(side, revision)) {
      console.error(`  ${line}`);
      problems += 1;
    }
  }
}
if (problems > 0) console.error(`Each scenario's checks are in ${RESULTS}.`);
process.exit(problems > 0 ? 1 : 0);
