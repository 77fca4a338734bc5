import { randomInt } from "node:crypto";
import { runNode, VITEST } from "./run.mjs";

const seed = process.env.NOTDEF_SEED ?? String(randomInt(2 ** 31));
const runs = process.env.NOTDEF_RUNS ?? "20000";

await import("./setup.mjs");
console.log(`To repeat this run: NOTDEF_SEED=${seed} NOTDEF_RUNS=${runs} npm run fuzz`);
await runNode([VITEST, "run", "--testTimeout=0", ".fuzz.test.ts", ".property.test.ts"], {
  env: { NOTDEF_SEED: seed, NOTDEF_RUNS: runs },
});
