import { button, card, expect, openStory, test } from "./harness.mjs";
import { hiding, tool } from "./tools.mjs";

test.describe("the playground", () => {
  const box = (page, name) => page.getByRole("textbox", { name });

  test.beforeEach(({ page }) => openStory(page, "playground--your-listing"));

  test("reviews a pasted listing, and says what is wrong with a bad one", async ({ page }) => {
    for (const [text, problem] of [
      ["{", "is not JSON"],
      ["null", "holds no tools"],
    ]) {
      await box(page, "Listing").first().fill(text);
      await button(page, "Review").click();
      await expect(page.getByRole("alert")).toContainText(problem);
    }
    await box(page, "Listing")
      .first()
      .fill(JSON.stringify({ id: 1, result: { tools: [hiding("format")] } }));
    await button(page, "Review").click();
    await expect(card(page, "format").locator("mark")).toContainText("placeholder");
  });

  test("compares an old and a new listing, dropped as files", async ({ page }) => {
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
    await button(page, "Review").click();
    await expect(card(page, "list").locator("del, ins")).toHaveText(["one", "any"]);
  });
});

test("each component's docs page lists its props", async ({ page }) => {
  test.slow();
  for (const [id, own] of Object.entries({
    "dialogs-approvaldialog": ["review", "onDecide", "requireViewing", "container"],
    "dialogs-toolcalldialog": ["request", "onDecide", "container"],
    "dialogs-consenthost": ["consent", "container"],
    "components-approvedtools": ["consent"],
    "components-descriptorview": ["item"],
    "components-fielddiff": ["before", "after", "path"],
    "text-concealment": ["text"],
  })) {
    await page.goto(`/iframe.html?id=${id}--docs&viewMode=docs&globals=a11y.manual:!true`);
    const names = page.locator("#storybook-docs .docblock-argstable-body td:first-child > span:first-child");
    await expect
      .poll(() => names.allTextContents(), { message: id, timeout: 30_000 })
      .toEqual(expect.arrayContaining([...own, "messages", "theme"]));
  }
});

test("all eight techniques stand beside an ordinary dialog", async ({ page }) => {
  await page.goto("/iframe.html?id=techniques--docs&viewMode=docs&globals=a11y.manual:!true");
  for (let number = 1; number <= 8; number++) {
    const story = page.locator(".story-text", { hasText: `T${number}. ` }).first();
    await expect(story.locator("h2")).toHaveText(["An ordinary dialog", "notdef"]);
    await expect(story.locator("article")).toBeVisible();
  }
});
