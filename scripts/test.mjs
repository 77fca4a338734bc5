import { join } from "node:path";
import { PLAYWRIGHT, root, run, runNode, VITEST } from "./run.mjs";

await import("./setup.mjs");
await import("./ensure-chromium.mjs");
await run("npm", ["run", "build"], { cwd: join(root, "stories"), quiet: true });

if (!process.env.NOTDEF_CORPUS) console.log("Skipping the tests on real listings: NOTDEF_CORPUS is not set.");
if (!process.env.NOTDEF_DATABASES)
  console.log("Skipping the tests on Postgres and Redis: NOTDEF_DATABASES is not set.");
await runNode([VITEST, "run", "--reporter=dot"]);
await runNode([PLAYWRIGHT, "test"], { cwd: join(root, "e2e") });
