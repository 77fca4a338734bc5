import { join } from "node:path";
import { PLAYWRIGHT, root, run, runNode, VITEST } from "./run.mjs";

// The stress tests and the rest of the browser's take several times as long as all that is left.
const isAll = process.argv.includes("--all");
const QUICK_UNIT = ["--project=!stress"];
const QUICK_BROWSER = ["proofs/(inked|markup|reversible)", "--project=dialogs"];

await import("./setup.mjs");
await import("./ensure-chromium.mjs");
await run("npm", ["run", "build"], { cwd: join(root, "stories"), quiet: true });

if (!process.env.NOTDEF_CORPUS) console.log("Skipping the tests on real listings: NOTDEF_CORPUS is not set.");
if (!process.env.NOTDEF_DATABASES)
  console.log("Skipping the tests on Postgres and Redis: NOTDEF_DATABASES is not set.");
await runNode([VITEST, "run", "--reporter=dot", ...(isAll ? [] : QUICK_UNIT)]);
await runNode([PLAYWRIGHT, "test", ...(isAll ? [] : QUICK_BROWSER)], { cwd: join(root, "e2e") });
if (!isAll) console.log("For the stress tests and every test in a browser: npm test -- --all");
