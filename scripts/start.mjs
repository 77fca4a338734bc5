import { runNode } from "./run.mjs";

await import("./setup.mjs");
await runNode(["apps/cli/dist/demo/main.js", ...process.argv.slice(2)]);
