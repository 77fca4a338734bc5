import { defineConfig } from "vitest/config";
import { sourceAliases } from "./scripts/source-aliases.mjs";

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    include: ["{packages,apps}/*/src/**/*.test.{ts,tsx}"],
    setupFiles: ["scripts/seed-property-tests.mjs"],
    // The default leaves a core idle, which on a small machine is half of them.
    maxWorkers: "100%",
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
