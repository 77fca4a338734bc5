import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const DEMO = fileURLToPath(new URL("../../dist/demo/main.js", import.meta.url));
const demo = (...args) => spawnSync(process.execPath, [DEMO, ...args], { encoding: "utf8" });

test("the demo has help, and points to it after a wrong option", () => {
  expect(demo("--help")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/--dir.*--port.*--no-open/s),
  });
  expect(demo("--prot")).toMatchObject({ status: 2, stderr: expect.stringContaining("npm start -- --help") });
});
