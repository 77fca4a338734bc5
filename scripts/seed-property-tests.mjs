import fc from "fast-check";

// Seeded, so that a failure repeats. A long run sets both variables.
fc.configureGlobal({
  seed: Number(process.env.NOTDEF_SEED ?? 20_260_728),
  numRuns: Number(process.env.NOTDEF_RUNS ?? 200),
});
