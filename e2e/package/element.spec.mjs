// <notdef-consent> from the packed library, in hosts that have no React.
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { preview } from "vite";
import { approveInDialog, TOOLS } from "./host.mjs";
import { createProject, pack, sh } from "./projects.mjs";

let project;
let server;

test.beforeAll(async () => {
  project = createProject([pack("."), "vue@3", ...TOOLS, "--omit=peer"]);
  cpSync(new URL("element", import.meta.url), project, { recursive: true });
  // The plain page loads the element's one file as it is, with no bundler.
  cpSync(
    join(project, "node_modules/notdef/dist/element/index.js"),
    join(project, "public/notdef-element.js"),
  );
  sh(project, ["npx", "--no", "--", "vite", "build"]);
  server = await preview({ root: project, configFile: false, preview: { host: "127.0.0.1", port: 0 } });
});

test.afterAll(() => server?.close());

async function open(page, path) {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.goto(new URL(path, server.resolvedUrls.local[0]).href);
  return errors;
}

test("its types need nothing of React's", () => {
  expect(existsSync(join(project, "node_modules/react"))).toBe(false);
  const flags = "--ignoreConfig --noEmit --strict --module nodenext --target es2022".split(" ");
  expect(sh(project, ["npx", "--no", "--", "tsc", ...flags, "typed.ts"])).toBe("");
});

test("a Vue app gets a review, and then a call in its own language", async ({ page }) => {
  const errors = await open(page, "vue.html");
  await approveInDialog(page);
  await page.getByRole("button", { name: "Call list_notes" }).click();
  await page.getByRole("button", { name: "Permitir una vez" }).click();
  await expect(page.getByRole("status")).toHaveText("list_notes was allowed");
  expect(errors).toEqual([]);
});

test("a plain page may set its consent before the element has loaded", async ({ page }) => {
  const errors = await open(page, "plain.html");
  await expect(page.getByRole("dialog")).toHaveAttribute("data-theme", "dark");
  // The page's own rule for buttons stops at the shadow root.
  await expect(page.getByRole("button", { name: /^Approve/ })).not.toHaveCSS("letter-spacing", "9px");

  for (let presses = 0; presses < 25; presses++) {
    await page.keyboard.press("Tab");
    expect(await page.evaluate(() => document.activeElement.localName)).toBe("notdef-consent");
  }
  await page.evaluate(() => document.body.prepend(document.querySelector("notdef-consent")));
  await approveInDialog(page);
  await expect(page).toHaveTitle("list_notes");
  expect(errors).toEqual([]);
});
