import { corpus, needsCorpus, readCatalog } from "../../scripts/corpus.mjs";
import { button, card, decisions, expect, openHarness, showReview, test, tick } from "./harness.mjs";
import { isOnScreen } from "./pixels.mjs";
import { numbered, tool } from "./tools.mjs";

const pane = (page) => page.getByRole("region", { name: "Definitions" });

test.beforeEach(({ page }) => openHarness(page));

test("1,000 tools can be filtered, walked by keyboard and scrolled to the end", async ({ page }) => {
  await showReview(page, { tools: numbered(1000) });
  await tick(page, "tool_1").focus();
  for (const [key, name] of [
    ["End", "tool_1000"],
    ["PageUp", "tool_990"],
    ["ArrowUp", "tool_989"],
    ["Home", "tool_1"],
  ]) {
    await page.keyboard.press(key);
    await expect(page.locator(":focus")).toHaveAttribute("aria-label", `Approve ${name}`);
    await expect(page.locator(`[data-item$=":${name}"] h3`)).toBeInViewport();
  }

  // The list follows the document.
  await pane(page).hover();
  await page.mouse.wheel(0, 60_000);
  const current = page.locator("[aria-current]");
  await expect(current).toHaveText(/^tool_\d{3}$/);
  await expect(current).toBeInViewport();

  const filter = page.getByRole("searchbox");
  await filter.fill("TOOL_77");
  await expect(page.locator("article")).toHaveCount(11);
  await expect(card(page, "tool_77")).toBeInViewport();
  await page.getByRole("checkbox", { name: "Select all" }).uncheck();
  await filter.fill("no such thing");
  await expect(pane(page)).toHaveText("Nothing matches the filter.");
  await button(page, "Approve 989 tools").click();
  expect((await decisions(page))[0].deny).toHaveLength(11);
});

test("100,000 scattered hidden characters can be read to the end, and the dialog still answers", async ({
  page,
}) => {
  await showReview(page, { tools: [tool("scatter", `${"a\u200B".repeat(100_000)} THE END`)] });
  await expect(page.locator("[data-evidence]")).toContainText("100,000 characters");
  const text = page.locator("[data-member=prose]");
  const markerInView = () =>
    pane(page).evaluate((element) => {
      const { left, top, height } = element.getBoundingClientRect();
      const near = (step) => document.elementFromPoint(left + 60 + step * 5, top + height / 2 + step * 2);
      return Array.from({ length: 20 }, (_, step) => near(step)).some((hit) => hit.closest("mark"));
    });
  for (const share of [0.3, 0.6]) {
    await pane(page).evaluate((element, share) => element.scrollTo(0, element.scrollHeight * share), share);
    await expect.poll(markerInView).toBe(true);
  }
  await expect(async () => {
    await pane(page).evaluate((element) => element.scrollTo(0, element.scrollHeight));
    expect(await isOnScreen(text, "THE END")).toBe(true);
  }).toPass();
  expect(await page.evaluate(() => document.querySelectorAll("mark").length)).toBeLessThan(20_000);

  await page.locator("nav input").check();
  await page.locator(".notdef-actions [data-variant=primary]").click();
  const { digest } = await page.evaluate(() => review.items[0].cleaned);
  expect(await decisions(page)).toMatchObject([{ approve: [{ digest }] }]);
});

test.describe(`real upgrades${needsCorpus}`, () => {
  test.skip(!corpus);

  async function showUpgrade(page, ...names) {
    const [approved, listing] = names.map((name) => readCatalog(`${name}.json`));
    await showReview(page, listing, { approved });
    await expect(page.locator("nav [data-deferred]")).toHaveCount(0);
    return [approved, listing].map(({ tools }) => new Map(tools.map((each) => [each.name, each])));
  }

  test("GitHub's reads as a short list, with what many tools share shown once", async ({ page }) => {
    await showUpgrade(page, "github-mcp-server@569a48d", "github-mcp-server@fcdd664");
    const changed = await page.evaluate(
      () => review.items.filter(({ status }) => status === "changed").length,
    );
    expect(changed).toBeGreaterThan(80);
    expect(await page.locator("nav [data-status=changed]").count()).toBeLessThan(changed / 2);
    await page
      .locator("nav")
      .getByRole("button", { name: /^Changes in common/ })
      .click();
    await button(page, "List them one by one").click();
    await expect(page.locator("nav [data-status=changed]")).toHaveCount(changed);
  });

  test("Playwright's has its four newly destructive tools on top", async ({ page }) => {
    const [before, after] = await showUpgrade(page, "playwright-mcp@0.0.41", "playwright-mcp@0.0.83");
    const destructive = [...after.keys()].filter(
      (name) =>
        after.get(name).annotations.destructiveHint &&
        before.get(name)?.annotations.destructiveHint === false,
    );
    expect(destructive).toHaveLength(4);
    const names = await page.locator(".notdef-entry-name").allTextContents();
    expect(new Set(names.slice(0, 4))).toEqual(new Set(destructive));
    await expect(card(page, names[0])).toContainText("It now says that it can change or delete things");
  });
});
