import { defineConfig } from "@playwright/test";
import { chromiumLaunchOptions, findFirefox } from "../scripts/browsers.mjs";

const chromium = { browserName: "chromium", launchOptions: chromiumLaunchOptions() };
const storybook = { baseURL: process.env.NOTDEF_STORYBOOK_URL };

/** Otherwise Firefox starts several processes for each test's tab, which takes longer than the test. */
const ONE_PROCESS = {
  "fission.autostart": false,
  "dom.ipc.processCount": 1,
  "dom.ipc.keepProcessesAlive.web": 1,
  "dom.ipc.processPrelaunch.enabled": false,
  "browser.newtab.preload": false,
};

/** These depend on Debian's browsers and fonts, so only `.ci/run` asks for them. */
const debianProjects = () => [
  {
    name: "dialogs-firefox",
    testDir: "dialogs",
    testMatch: ["proofs/*.spec.mjs", "calls/fidelity.spec.mjs", "questions/*.spec.mjs"],
    // These differ from their neighbours only in what Node does.
    grepInvert: /v1: |a flood is cut off/,
    use: {
      ...storybook,
      browserName: "firefox",
      channel: "moz-firefox",
      launchOptions: { executablePath: findFirefox(), firefoxUserPrefs: ONE_PROCESS },
    },
  },
  {
    name: "screenshots",
    testDir: "screenshots",
    snapshotPathTemplate: "{testDir}/baselines/{arg}{ext}",
    use: { ...storybook, ...chromium },
  },
];

export default defineConfig({
  globalSetup: "./serve-storybook.mjs",
  forbidOnly: Boolean(process.env.CI),
  // Much of a test is waiting, above all for the 500 ms in which a prompt is inert.
  workers: "150%",
  timeout: 180_000,
  expect: { timeout: 20_000 },
  // A shared machine can stall for many seconds. A test that needed its retry is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: "dot",
  outputDir: "test-results/browser",
  use: { screenshot: "only-on-failure" },
  projects: [
    { name: "app", testDir: "app", use: chromium },
    { name: "stores", testDir: "stores", use: chromium },
    { name: "dialogs", testDir: "dialogs", use: { ...storybook, ...chromium } },
    ...(process.env.NOTDEF_ALL_PROJECTS ? debianProjects() : []),
  ],
});
