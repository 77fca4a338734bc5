import { sourceAliases } from "../../scripts/source-aliases.mjs";

export default {
  base: "./",
  logLevel: "warn",
  resolve: { alias: sourceAliases },
  build: {
    outDir: "../storybook-static/harness",
    emptyOutDir: true,
    chunkSizeWarningLimit: 2000,
    // "use client" means nothing in a page with no server components.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
};
