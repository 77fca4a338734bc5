// Apart from the other browser tests, since these need the registry and take minutes.
import { defineConfig } from "@playwright/test";
import { chromiumLaunchOptions } from "../../scripts/browsers.mjs";

export default defineConfig({
  forbidOnly: Boolean(process.env.CI),
  timeout: 600_000,
  expect: { timeout: 15_000 },
  workers: 1,
  reporter: "list",
  outputDir: "../test-results/package",
  snapshotPathTemplate: "{testDir}/api/{arg}{ext}",
  use: { browserName: "chromium", launchOptions: chromiumLaunchOptions(), actionTimeout: 15_000 },
});
