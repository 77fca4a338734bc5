import { readFileSync } from "node:fs";
import { runAxe } from "./accessibility.mjs";
import { fromMenu } from "./calls/calls.mjs";
import { button, card, expect, openStory, test } from "./harness.mjs";
import { hiding, tool } from "./tools.mjs";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

const docsPages = () =>
  Object.values(JSON.parse(read("stories/storybook-static/index.json")).entries).filter(
    ({ type }) => type === "docs",
  );

async function openDocs(page, id, globals = "") {
  await page.goto(`/iframe.html?id=${id}&viewMode=docs&globals=a11y.manual:!true;${globals}`);
  await page.locator(".sbdocs-content h1").waitFor();
}

/** As the sidebar does it, which is much quicker than a new load. */
async function turnTo(page, { id, title }) {
  await page.evaluate(
    (storyId) => __STORYBOOK_ADDONS_CHANNEL__.emit("setCurrentStory", { storyId, viewMode: "docs" }),
    id,
  );
  await expect(page.locator(".sbdocs-content > h1")).toContainText(title.split("/").at(-1));
}

test("every exported component has its import, usage, props and a live example", async ({ page }) => {
  test.slow();
  const components = read("packages/react/src/index.ts").match(/(?<=(?<!type )[{,]\s+)[A-Z]\w+/g);
  const imports = [
    ...components
      .filter((name) => name !== "Messages")
      .map((name) => [name, `import { ${name} } from "notdef/react";`]),
    ["notdef-consent", 'import "notdef/element";'],
  ];
  expect(components).toContain("ConsentHost");
  await openDocs(page, "introduction--docs");
  for (const [name, line] of imports) {
    await test.step(name, async () => {
      const [entry, ...others] = docsPages().filter(({ title }) => title.endsWith(`/${name}`));
      expect(entry, `${name} needs a page in stories/src/docs/pages`).toBeDefined();
      expect(others).toEqual([]);
      await turnTo(page, entry);

      const code = page.locator(".docs-code pre.prismjs");
      await expect(code).toContainText([line, line.split(" } from")[0]]);
      const sources = (await code.last().textContent()).matchAll(/(?:from|import) "([^"]+)"/g);
      for (const [, source] of sources) expect(source).toMatch(/^(react$|notdef\/)/);

      const descriptions = await page.locator(".docs-table tbody tr p").allTextContents();
      expect(descriptions.length).toBeGreaterThan(0);
      expect(descriptions).not.toContain("");

      const opensDialog = entry.title.startsWith("Dialogs/");
      if (opensDialog) await page.locator(".docs-stage button").first().click();
      const shown = opensDialog ? page.getByRole("dialog") : page.locator(".docs-stage .notdef");
      await expect(shown.first()).toBeVisible();
      if (opensDialog) await page.keyboard.press("Escape");
      await expect(page.getByRole("dialog")).toBeHidden();
    });
  }
});

test("the theming page explains each variable of the stylesheet", async ({ page }) => {
  await openDocs(page, "theming--docs");
  const rows = page.getByRole("table", { name: "Variable" }).locator("tbody tr");
  const cells = await rows.evaluateAll((all) =>
    all.map((row) => [...row.cells].map((cell) => cell.textContent)),
  );
  expect(cells).toContainEqual(["--notdef-background", "A dialog or a panel", "#ffffff", "#17181b"]);
  expect(cells.filter(([, purpose, value]) => !purpose || !value)).toEqual([]);
});

for (const [name, system, toolbar, expected] of [
  ["dark by the system", "dark", "system", "dark"],
  ["dark by the toolbar", "light", "dark", "dark"],
  ["light by the toolbar", "dark", "light", "light"],
]) {
  test(`pages and components are readable when ${name}`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme: system, reducedMotion: "reduce" });
    const expectReadable = async () => {
      for (const part of [":root", ".notdef"])
        await expect(page.locator(part).first()).toHaveCSS("color-scheme", expected);
      const options = { runOnly: ["color-contrast"], resultTypes: ["violations", "incomplete"] };
      const { violations, incomplete } = await runAxe(page, options);
      // axe does not call text of its background's very colour a violation.
      const unseen = incomplete
        .flatMap(({ nodes }) => nodes)
        .filter(({ any }) => any[0]?.data?.messageKey === "equalRatio");
      expect([...violations.flatMap(({ nodes }) => nodes), ...unseen].map(({ html }) => html)).toEqual([]);
    };

    await openDocs(page, "components-fielddiff--docs", `theme:${toolbar}`);
    await page.locator(".prismjs .token").first().waitFor();
    await expectReadable();
    await turnTo(page, { id: "text-ordinary-writing--docs", title: "Ordinary writing" });
    await expectReadable();
    await page.goto(`/iframe.html?id=techniques--tag-payload&globals=a11y.manual:!true;theme:${toolbar}`);
    await expectReadable();
  });
}

test("the toolbar's language reaches the stories and the live examples", async ({ page }) => {
  await openDocs(page, "components-reviewpanel--docs", "language:ar");
  await expect(page.locator(".notdef-panel")).toHaveAttribute("lang", "ar");
  await expect(page.locator(".notdef-panel")).toHaveCSS("direction", "rtl");
  await page.goto("/iframe.html?id=dialogs-approvaldialog--ordinary&globals=a11y.manual:!true;language:es");
  await expect(page.getByRole("dialog")).toHaveAttribute("lang", "es");
});

test("all eight techniques stand beside an ordinary dialog", async ({ page }) => {
  await openDocs(page, "techniques--docs");
  for (let number = 1; number <= 8; number++) {
    const story = page.locator(".story-text", { hasText: `T${number}. ` }).first();
    await expect(story.locator("h2")).toHaveText(["An ordinary dialog", "notdef"]);
    await expect(story.locator("article")).toBeVisible();
  }
  await expect(page.getByText("Show code")).toHaveCount(0);
});

test("the examples of calls behave as the product does", async ({ page }) => {
  await openStory(page, "dialogs-toolcalldialog--several-calls");
  await card(page, "read_file").getByRole("button", { name: "Allow once" }).click();
  await expect(page.getByRole("dialog", { name: "Allow this call?" })).toContainText("edit_file");

  await openDocs(page, "dialogs-toolcalldialog--docs");
  await button(page, "Call share_note").click();
  await fromMenu(page, "allow", "Always allow");
  await button(page, "Always allow").click();
  await button(page, "Call share_note").click();
  await expect(page.locator("output")).toHaveText(/nobody was asked/);
});

test.describe("the playground", () => {
  const box = (page, name) => page.getByRole("textbox", { name });
  const pick = (page, bytes) =>
    page
      .getByLabel("Choose a file: Listing")
      .setInputFiles({ name: "tools.json", mimeType: "application/json", buffer: Buffer.from(bytes) });

  test.beforeEach(({ page }) => openStory(page, "playground--your-listing"));

  test("reads a listing however it was saved, and blocks no honest tool", async ({ page }) => {
    // The demo's host has a tool of this name.
    const tools = [tool("read_file", "Reads a r\u00E9sum\u00E9.")];
    const pretty = JSON.stringify({ tools }, null, 2);
    for (const text of [
      `\uFEFF${pretty.replaceAll("\n", "\r\n")}\r\n`,
      JSON.stringify(tools),
      JSON.stringify(tools[0]),
      JSON.stringify({ jsonrpc: "2.0", id: 1, result: { tools } }),
    ]) {
      await pick(page, text);
      await expect(box(page, "Listing")).toHaveValue(text.replace(/\uFEFF|\r/g, ""));
      await button(page, "Review").click();
      await page.getByRole("button", { name: /^Approve/ }).click();
      const answer = page.getByTestId("answer");
      await expect(answer.getByRole("heading")).toHaveText("The model would get 1 of 1");
      expect(JSON.parse(await answer.locator("pre").textContent())).toEqual(tools[0]);
    }
    await box(page, "Listing").fill(`\uFEFF${JSON.stringify([hiding("format")])}`);
    await button(page, "Review").click();
    await expect(card(page, "format").locator("mark").first()).toContainText("placeholder");
  });

  test("names what is wrong with anything else", async ({ page }) => {
    for (const [text, problem] of [
      ["", "is empty"],
      ["{", "is not JSON"],
      ["null", "holds no tools"],
      ['{"tools":{}}', "tools must be an array"],
      ['{"id":1,"error":{"code":-32601,"message":"No such method"}}', /server's error.*No such method/],
      ['{"mcpServers":{}}', "is a host's configuration"],
    ]) {
      await box(page, "Listing").fill(text);
      await button(page, "Review").click();
      await expect(page.getByRole("alert")).toContainText(problem);
    }
    await pick(page, Buffer.from("\uFEFF[]", "utf16le"));
    await expect(page.getByRole("alert")).toContainText("tools.json is not UTF-8");
    await expect(box(page, "Listing")).toHaveValue("");
  });

  test("shows an update between two dropped files, in the chosen language and theme", async ({ page }) => {
    for (const [name, description] of [
      ["Approved earlier", "Lists one folder."],
      ["Listing", "Lists any folder."],
    ]) {
      const json = JSON.stringify([tool("list", description)]);
      const dataTransfer = await page.evaluateHandle((json) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([json], "tools.json"));
        return transfer;
      }, json);
      await box(page, name).dispatchEvent("drop", { dataTransfer });
      await expect(box(page, name)).toHaveValue(json);
    }
    await page.getByLabel("Language").selectOption("es");
    await page.getByLabel("Theme").selectOption("dark");
    await button(page, "Review").click();
    const dialog = page.getByRole("dialog");
    await expect(dialog.locator("del, ins")).toHaveText(["any", "one"]);
    await expect(dialog).toHaveAttribute("lang", "es");
    await expect(dialog).toHaveCSS("color-scheme", "dark");
  });
});
