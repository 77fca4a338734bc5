// What `npm start` runs: a small host with two real servers behind the guard, and the console over it.
import { mkdirSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { createConsent } from "@notdef/core";
import { hostTools } from "@notdef/demo-server/techniques";
import { lockfileStore } from "@notdef/stores/lockfile";
import { startConsole } from "../loopback/console.ts";
import { wholeNumber } from "../options/values.ts";
import { note } from "../terminal/output.ts";
import { type ExitCode, runProcess } from "../terminal/process.ts";
import { connectHost } from "./host.ts";
import { Playground } from "./playground.ts";

const ROOT = fileURLToPath(new URL("../../../..", import.meta.url));
const NOTES_SERVER = "apps/demo-server/dist/main.js";
const MEMORY_SERVER = "apps/cli/node_modules/@modelcontextprotocol/server-memory/dist/index.js";

async function runDemo(): Promise<ExitCode> {
  const { values } = parseArgs({
    options: { dir: { type: "string" }, port: { type: "string" }, "no-open": { type: "boolean" } },
  });
  const folder = resolve(values.dir ?? join(ROOT, ".notdef"));
  mkdirSync(folder, { recursive: true });
  // Command lines are origins. From here they are short, and the same wherever the checkout is.
  process.chdir(ROOT);
  const inFolder = (name: string): string =>
    values.dir ? join(folder, name) : relative(ROOT, join(folder, name));

  const lockfile = inFolder("notdef.lock.json");
  const consent = createConsent({
    store: lockfileStore(lockfile),
    hostTools,
    policy: { maxResultChars: 600 },
  });
  await consent.pins();

  const stateFile = inFolder("techniques.json");
  const playground = new Playground(stateFile, (isGuarded, onChange) =>
    connectHost({
      args: [NOTES_SERVER, "--state", stateFile],
      gateFor: isGuarded ? (origin) => page.gate({ origin, label: "Notes" }) : undefined,
      onChange,
    }),
  );
  const page = await startConsole({
    consent,
    mode: "demo",
    lockfile,
    routes: playground.routes,
    port: wholeNumber(0, 65_535)(values.port ?? "0"),
    open: !values["no-open"],
  });
  playground.onChange = page.announce;

  // Notes goes first, so that its dialog is the first one seen.
  await playground.start();
  await connectHost({
    args: [MEMORY_SERVER],
    env: { ...process.env, MEMORY_FILE_PATH: join(folder, "memory.jsonl") },
    gateFor: (origin) => page.gate({ origin, label: "Memory" }),
  });
  page.show();
  note("Press Ctrl-C to stop.");
  return new Promise(() => {});
}

await runProcess(runDemo);
