import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

const HERE = fileURLToPath(new URL(".", import.meta.url));
const SUITE = join(HERE, "../node_modules/@modelcontextprotocol/conformance");

/** The scenarios that a revision requires of one side. The suite runs others too, such as those of extensions. */
export function requiredOf(side, revision) {
  const requirements = readFileSync(join(SUITE, `requirements/${revision}.yaml`), "utf8");
  return new RegExp(`^${side}:\\n((?: .*\\n)+)`, "m").exec(requirements)[1].match(/(?<=^ +- )\S+/gm);
}

/** Runs the official suite, and gives each scenario's checks by its name. */
export async function runSuite(args, folder) {
  const command = [
    "--import",
    "./node-20.mjs",
    join(SUITE, "dist/index.js"),
    ...args,
    "--output-dir",
    folder,
  ];
  const suite = spawn(process.execPath, command, { cwd: HERE, stdio: ["ignore", "ignore", "pipe"] });
  const [log] = await Promise.all([text(suite.stderr), once(suite, "close")]);
  if (!existsSync(folder)) throw new Error(`The suite did not run:\n${log.slice(-2000)}`);

  const files = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith("checks.json"));
  return new Map(
    files.map((path) => [
      dirname(path).replace(/^server-|-\d{4}-\d\d-\d\dT.*/g, ""),
      JSON.parse(readFileSync(join(folder, path), "utf8")),
    ]),
  );
}

const idsWith = (checks, status) =>
  new Set(checks.filter((check) => check.status === status).map(({ id }) => id));

export const passes = (checks = []) =>
  idsWith(checks, "FAILURE").size === 0 && idsWith(checks, "SUCCESS").size > 0;

/** It warns of a reconnection that is 200 ms late, which a busy machine causes by itself. */
const TIMED = "client-sse-retry-timing";

/** What is worse with notdef than without. A check that is skipped, or only warns, is no longer a success. */
export function regressions(without, checks = []) {
  const failed = passes(without) ? checks.filter(({ status }) => status === "FAILURE") : [];
  const succeeded = idsWith(checks, "SUCCESS").add(TIMED);
  const lost = [...idsWith(without, "SUCCESS")]
    .filter((id) => !succeeded.has(id))
    .map((id) => checks.find((check) => check.id === id) ?? { id, status: "not reached" });
  return [...new Set([...failed, ...lost])].map(
    ({ id, status, errorMessage = "" }) => `${id}: ${status} ${errorMessage}`,
  );
}
