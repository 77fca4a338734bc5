// Runs before anything is installed, so it and its importers may use only what Node ships.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Arguments for npx. Under corepack, nested scripts do not find pnpm. */
export const PNPM = ["--yes", "--prefer-offline", "pnpm@12.30.1"];
export const VITEST = join(root, "node_modules/vitest/vitest.mjs");
export const PLAYWRIGHT = join(root, "e2e/node_modules/@playwright/test/cli.js");

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];
const GRACE_MS = 2000;

/** Windows has npm and npx as batch files, which only a shell can start. */
const needsShell = (command) => process.platform === "win32" && ["npm", "npx"].includes(command);

/**
 * Runs a command to its end, and exits with its status if it fails or we are told to stop.
 * With `quiet`, its output is shown only if it fails.
 */
export async function run(command, args, { cwd = root, env, quiet = false } = {}) {
  const output = quiet ? "pipe" : "inherit";
  const child = spawn(command, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: ["ignore", output, output],
    shell: needsShell(command),
  });
  const chunks = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk) => chunks.push(chunk));

  // We outlive the child, so that it has tidied up by the time that the prompt comes back.
  let stopped = false;
  const forward = (signal) => {
    // Ctrl-C has reached the child already, and a second signal would cut its tidying short.
    if (!stopped) setTimeout(() => child.kill(signal), GRACE_MS);
    stopped = true;
  };
  for (const signal of STOP_SIGNALS) process.on(signal, forward);
  const [code, signal] = await once(child, "close").catch((error) =>
    fail(`Cannot run ${command}: ${error.message}`),
  );
  for (const signal of STOP_SIGNALS) process.off(signal, forward);

  const status = code ?? 128 + constants.signals[signal];
  if (stopped) process.exit(status);
  if (status === 0) return;
  if (quiet) {
    // A pipe may not have taken all of it yet, and exiting would cut the rest.
    await new Promise((flushed) => process.stderr.write(Buffer.concat(chunks), flushed));
    console.error(`\nFailed: ${command} ${args.join(" ")}`);
  }
  process.exit(status);
}

export const runNode = (args, options) => run(process.execPath, args, options);

export function fail(message) {
  console.error(message);
  process.exit(1);
}
