import { defineConfig } from "vitest/config";
import { sourceAliases } from "./scripts/source-aliases.mjs";

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    include: ["{packages,apps}/*/src/**/*.test.{ts,tsx}"],
    setupFiles: ["scripts/seed-property-tests.mjs"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
