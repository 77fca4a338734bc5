import { existsSync, readFileSync } from "node:fs";
import { violationsIn, WCAG_22_AA } from "./accessibility.mjs";
import {
  button,
  card,
  expect,
  openStory,
  option,
  showEverything,
  test,
  useWithoutErrors,
} from "./harness.mjs";

const index = new URL("../../stories/storybook-static/index.json", import.meta.url);
const entries = existsSync(index) ? Object.values(JSON.parse(readFileSync(index, "utf8")).entries) : [];
const stories = entries.filter(({ type }) => type === "story");

async function violationsInBothThemes(page) {
  // An open dialog locks the body's overflow, and axe then skips any text outside the body's box.
  await page.evaluate(() => document.body.style.setProperty("min-height", "100vh"));
  const found = [];
  // Colour is all that a theme changes, so the dark one needs only the rules about it.
  for (const [colorScheme, runOnly] of [
    ["light", WCAG_22_AA],
    ["dark", ["color-contrast", "link-in-text-block"]],
  ]) {
    // Contrast is measured at rest, not halfway through a fade.
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    for (const violation of await violationsIn(page, { runOnly })) found.push(`${colorScheme}, ${violation}`);
  }
  return found;
}

async function expectNoViolations(page) {
  expect(await violationsInBothThemes(page)).toEqual([]);
}

test("there are stories to check, and a fault in one would be found in both themes", async ({ page }) => {
  expect(stories.map(({ id }) => id)).toContain("dialogs-approvaldialog--ordinary");
  // The second is turned to, as the stories below are.
  await openStory(page, "dialogs-launchdialog--ordinary");
  await openStory(page, "dialogs-approvaldialog--ordinary");
  await page.addStyleTag({ content: ":root { --notdef-muted: #777777 }" });
  expect((await violationsInBothThemes(page)).join()).toMatch(/light, color-contrast.*dark, color-contrast/);
});

// Loading Storybook takes longer than checking a story, so these share a tab.
const testInOneTab = test.extend({
  tab: [
    async ({ browser }, use, { project }) => use(await browser.newPage({ baseURL: project.use.baseURL })),
    { scope: "worker" },
  ],
  page: ({ tab }, use) => useWithoutErrors(tab, use),
});

for (const { id } of stories) {
  testInOneTab(id, async ({ page }) => {
    test.slow();
    await openStory(page, id);
    if (id.startsWith("dialogs-")) await page.getByRole("dialog").waitFor();
    await expectNoViolations(page);
  });
}

test("the states that no story opens in", async ({ page }) => {
  await openStory(page, "dialogs-approvaldialog--hidden-text");
  await option(page, "format_code", "As sent").check();
  await showEverything(page);
  await card(page, "format_code").getByRole("tab", { name: "Hidden" }).click();
  await page.getByRole("tab", { name: "Bytes" }).nth(1).click();
  await card(page, "format_code").locator("mark").first().focus();
  await expectNoViolations(page);

  await page.setViewportSize({ width: 320, height: 568 });
  await expectNoViolations(page);

  await openStory(page, "dialogs-approvaldialog--reapproval");
  await page.getByRole("button", { name: /^12 tools changed/ }).click();
  await page.getByRole("button", { name: /^Deny 12/ }).click();
  await expectNoViolations(page);

  await openStory(page, "dialogs-approvaldialog--failed-write");
  await button(page, "Deny all").click();
  await expect(page.getByRole("alert")).toBeVisible();
  await expectNoViolations(page);
});
