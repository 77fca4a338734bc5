import {
  button,
  card,
  decisions,
  expect,
  openHarness,
  option,
  pane,
  showEverything,
  showReview,
  test,
  tick,
} from "./harness.mjs";
import { isOnScreen } from "./pixels.mjs";
import { reading, tool } from "./tools.mjs";

test.beforeEach(({ page }) => openHarness(page));

test("1,000 tools can be filtered and scrolled to the end, and a choice holds in every view", async ({
  page,
}) => {
  await showReview(page, { tools: reading(1000) });
  const filter = page.getByRole("searchbox");
  await filter.fill("TOOL_77");
  await expect(page.locator(".notdef-item-row")).toHaveCount(11);
  await page.getByRole("checkbox", { name: "Select all" }).uncheck();
  await showEverything(page);
  await expect(card(page, "tool_77")).toBeInViewport();
  await expect(tick(page, "tool_77")).not.toBeChecked();
  await filter.fill("no such thing");
  await expect(pane(page)).toContainText("Nothing matches the filter.");

  await filter.fill("");
  await expect(async () => {
    await pane(page).evaluate((element) => element.scrollTo(0, element.scrollHeight));
    await expect(card(page, "tool_1000")).toBeInViewport({ timeout: 500 });
  }).toPass();
  await button(page, "Approve 989 tools").click();
  expect((await decisions(page))[0].deny).toHaveLength(11);
});

test("a definition that several tools share is shown once, and opens in place", async ({ page }) => {
  const $defs = { note: { type: "string", description: "A note. ".repeat(60) } };
  const sharing = (name) => tool(name, "Saves.", { inputSchema: { type: "object", title: name, $defs } });
  await showReview(page, { tools: [sharing("add"), sharing("edit")] });
  await expect(card(page, "add").getByText("A note.")).toBeVisible();
  await expect(card(page, "edit").getByText("A note.")).toBeHidden();
  await card(page, "edit").getByText("The same as in add").click();
  await expect(card(page, "edit").getByText("A note.")).toBeVisible();
});

test("100,000 scattered hidden characters can be read to the end, and the dialog still answers", async ({
  page,
}) => {
  const runs = 100_000;
  await showReview(page, { tools: [tool("scatter", `${"a\u200B".repeat(runs)} THE END`)] });
  await expect(page.locator("[data-evidence]")).toContainText("100,000 characters");
  await showEverything(page);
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
  // What was jumped over, which is most of the text, has not been drawn.
  expect(await page.evaluate(() => document.querySelectorAll("mark").length)).toBeLessThan(runs / 5);

  await option(page, "scatter", "Cleaned").check();
  await page.locator(".notdef-actions [data-variant=primary]").click();
  const { digest } = await page.evaluate(() => review.items[0].cleaned);
  expect(await decisions(page)).toMatchObject([{ approve: [{ digest }] }]);
});
