// The command as it is installed, in front of copies of a real server.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { createConsent } from "@notdef/core";
import { lockfileStore } from "@notdef/stores/lockfile";
import { atMost, median, race, reported } from "./measure.mjs";

const NOTDEF = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const SERVER = fileURLToPath(import.meta.resolve("@modelcontextprotocol/server-memory/dist/index.js"));
const run = promisify(execFile);

const HELLO = {
  jsonrpc: "2.0",
  id: 1,
  method: "initialize",
  params: { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "host", version: "1" } },
};

/** Writes a configuration of so many servers, and a lockfile that approves them all. */
async function approvedSetup(count, where) {
  const entryOf = (index) => ({
    command: "node",
    args: [SERVER],
    env: { MEMORY_FILE_PATH: `${index}.jsonl` },
  });
  const mcpServers = Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`s${index}`, entryOf(index)]),
  );
  writeFileSync(join(where.cwd, `${count}.json`), JSON.stringify({ mcpServers }));

  const { stdout } = await run(process.execPath, [NOTDEF, "scan", "--json", "--", "node", SERVER], where);
  const { server, items } = JSON.parse(stdout);
  const tools = items.map(({ canonical }) => JSON.parse(canonical));
  const consent = createConsent({ store: lockfileStore(join(where.cwd, `${count}.lock.json`)) });
  for (const [label, { env: configuredWith }] of Object.entries(mcpServers)) {
    const review = await consent.gate({ origin: server.origin, label, configuredWith }).offer({ tools });
    const approve = review.items.map(({ key, digest }) => ({ key, digest }));
    await consent.decide({ reviewId: review.id, approve, deny: [] });
  }
  await consent.close();
  return [`${count}.json`, "--lock", `${count}.lock.json`];
}

/** How long a process takes to answer a host's handshake, and its resident memory once it has listed its tools. */
async function started(args, where) {
  const start = performance.now();
  const child = spawn(process.execPath, args, { ...where, stdio: ["pipe", "pipe", "ignore"] });
  const send = (message) => child.stdin.write(`${JSON.stringify(message)}\n`);
  send(HELLO);
  await once(child.stdout, "data");
  const ms = performance.now() - start;
  send({ jsonrpc: "2.0", method: "notifications/initialized" });
  send({ jsonrpc: "2.0", id: 2, method: "tools/list" });
  await once(child.stdout, "data");
  const [, kilobytes] = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"));
  child.stdin.end();
  await once(child, "close");
  return { ms, megabytes: kilobytes / 1000 };
}

export default async function command() {
  const cwd = mkdtempSync(join(tmpdir(), "notdef-"));
  const where = { cwd, env: { ...process.env, HOME: cwd, XDG_STATE_HOME: cwd, BROWSER: "none" } };
  try {
    const [few, many] = [await approvedSetup(2, where), await approvedSetup(20, where)];
    const check = (source) => () => run(process.execPath, [NOTDEF, "check", "--start", ...source], where);
    const times = await race({ few: check(few), many: check(many) }, { rounds: 3, warmUp: 0 });
    const rows = [atMost("notdef check, of 20 servers", "2 servers", times.many, times.few, 12)];
    if (process.platform !== "linux") return rows;

    await run(process.execPath, [NOTDEF, "wrap", ...few], where);
    const { args } = JSON.parse(readFileSync(join(cwd, few[0]), "utf8")).mcpServers.s0;
    const [proxied, direct] = [[], []];
    for (let round = 0; round < 5; round++) {
      proxied.push(await started(args, where));
      direct.push(await started([SERVER], where));
    }
    const both = (key) => [proxied, direct].map((runs) => median(runs.map((one) => one[key])));
    return [
      ...rows,
      reported("A wrapped server's time to start", "the server alone", ...both("ms")),
      reported("A proxy's memory", "the server behind it", ...both("megabytes"), "MB"),
    ];
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
