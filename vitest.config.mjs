import { configDefaults, defineConfig } from "vitest/config";
import { sourceAliases } from "./scripts/source-aliases.mjs";

const STRESS = ["packages/*/src/**/{limits,race,lockfile/rewrite}.test.ts"];

/** These replace modules, or depend on the environment in which the command was loaded. */
const NEED_OWN_PROCESS = [
  "apps/*/src/**/*.test.{ts,tsx}",
  "packages/core/src/json/canonicalize.test.ts",
  "packages/mcp/src/recipes.test.ts",
  "packages/stores/src/lockfile/files.test.ts",
];

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    setupFiles: ["scripts/seed-property-tests.mjs"],
    // The default leaves a core idle, which on a small machine is half of them.
    maxWorkers: "100%",
    testTimeout: 180_000,
    hookTimeout: 180_000,
    projects: [
      { extends: true, test: { name: "stress", include: STRESS } },
      { extends: true, test: { name: "apart", include: NEED_OWN_PROCESS } },
      // Loading the modules anew takes longer than most files do. These also meet warm code, as a host does.
      {
        extends: true,
        test: {
          name: "together",
          isolate: false,
          include: ["packages/*/src/**/*.test.{ts,tsx}"],
          exclude: [...configDefaults.exclude, ...STRESS, ...NEED_OWN_PROCESS],
        },
      },
    ],
  },
});
