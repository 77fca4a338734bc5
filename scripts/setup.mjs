// Takes any checkout, fresh or not, to installed and built.
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fail, PNPM, root, run, runNode } from "./run.mjs";

const [major, minor] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  fail(`notdef needs Node 20.19 or later, and this is ${process.versions.node}.`);
}

async function setUp() {
  const modules = join(root, "node_modules");
  // A plain `npm install` leaves a tree that pnpm did not lay out.
  if (existsSync(join(modules, ".package-lock.json"))) rmSync(modules, { recursive: true });
  if (!existsSync(modules)) console.error("Installing dependencies with pnpm, then building...");

  await run("npx", [...PNPM, "install", "--frozen-lockfile", "--ignore-scripts"], {
    // Otherwise pnpm may prompt, or leave out the tools that build the project.
    env: { CI: "true", NODE_ENV: "development" },
    quiet: true,
  });
  await runNode(["scripts/build.mjs"], { quiet: true });
}

// A script that runs several commands in a row sets this after the first, so that it builds once.
if (!process.env.NOTDEF_IS_SET_UP) await setUp();
