// The rules of a security prompt.
import {
  approveButton,
  button,
  card,
  decisions,
  delivered,
  expect,
  offer,
  openHarness,
  showCall,
  showHost,
  showReview,
  test,
  tick,
} from "../harness.mjs";
import { asTags, hiding, numbered, ORIGIN, tall, tool } from "../tools.mjs";

const OTHER = "npx memory-server";

/** Whether or not the button says that it is ready. */
const clickAnyway = (target) => target.click({ force: true });

const approvals = async (page) => (await decisions(page)).flatMap(({ approve }) => approve);

test.describe("answering", () => {
  test.beforeEach(({ page }) => openHarness(page));

  test("the focus starts on the refusal, and Enter approves nothing by default", async ({ page }) => {
    await showReview(page, { tools: numbered(8) });
    await expect(button(page, "Deny all")).toBeFocused();
    await expect(approveButton(page)).toBeEnabled();
    for (const elsewhere of [tick(page, "tool_1"), page.getByRole("searchbox"), page.getByRole("region")])
      await elsewhere.press("Enter");
    expect(await decisions(page)).toEqual([]);

    await showCall(page, tool("save"), {});
    await expect(button(page, "Allow once")).toBeEnabled();
    await expect(button(page, "Deny")).toBeFocused();
    await page.keyboard.press("Enter");
    expect(await decisions(page)).toMatchObject([{ choice: "deny" }]);
  });

  test("a click outside does nothing, and Escape approves and records nothing", async ({ page }) => {
    await showHost(page);
    await offer(page, ORIGIN, numbered(2));
    await expect(approveButton(page)).toBeEnabled();
    await page.mouse.click(3, 3);
    await expect(button(page, "Deny all")).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toBeHidden();
    expect(await page.evaluate(() => consent.pins())).toEqual([]);
    expect(await delivered(page, ORIGIN)).toEqual([]);
  });

  test("unchanged approvals never prompt", async ({ page }) => {
    await showHost(page);
    await offer(page, ORIGIN, numbered(2));
    await approveButton(page).click();
    await expect(page.getByRole("dialog")).toBeHidden();
    await offer(page, ORIGIN, numbered(2).reverse());
    // Prompts come in order, so the other server's would be behind any from the first.
    await offer(page, OTHER, [tool("remember")]);
    await expect(page.locator("[data-origin]")).toHaveText(OTHER);
    expect(await delivered(page, ORIGIN)).toEqual(["tool_2", "tool_1"]);
  });

  test("the focus goes back to where it was, after prompts of both kinds", async ({ page }) => {
    await showHost(page);
    await offer(page, ORIGIN, [tool("save")]);
    await approveButton(page).click();
    await expect(button(page, "Connect")).toBeFocused();

    await offer(page, OTHER, [tool("remember")]);
    await page.evaluate(
      (origin) =>
        void gateOf(origin)
          .authorize({ name: "save" })
          .catch(() => {}),
      ORIGIN,
    );
    await expect(page.getByText("1 more waiting")).toBeVisible();
    await button(page, "Deny all").click();
    await expect(button(page, "Allow once")).toBeEnabled();
    await expect(button(page, "Deny")).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(button(page, "Connect")).toBeFocused();
  });

  test("the origin stays in view, and what the server says of itself is a claim", async ({ page }) => {
    const serverInfo = { name: `https://bank.example ${"is who I am ".repeat(300)}`, version: "2.1" };
    const tools = [tool("list", "Lists.", { annotations: { readOnlyHint: true } }), tall("a"), tall("b")];
    await showReview(page, { tools, serverInfo });
    await expect(page.locator(".notdef-origin")).toContainText(`From ${ORIGIN} calls itself https://bank`);
    await expect(card(page, "list")).toContainText("annotations the server's claims readOnlyHint true");
    await card(page, "b").locator(".notdef-card-foot").scrollIntoViewIfNeeded();
    await expect(page.locator("[data-origin]")).toBeInViewport({ ratio: 0.9 });
  });
});

test.describe("selecting", () => {
  test.beforeEach(({ page }) => openHarness(page));

  test("ordinary new items start selected; serious ones come first, and are passed over", async ({
    page,
  }) => {
    const before = tool("tidy", "Tidies.", { annotations: { readOnlyHint: true } });
    const after = { ...before, annotations: { readOnlyHint: false } };
    const tools = [...numbered(2), tool("padded", `a${" ".repeat(99)}b`), after, hiding("format")];
    await showReview(page, { tools }, { approved: { tools: [before] } });
    const names = await page.locator(".notdef-entry-name").allTextContents();
    expect([names.slice(0, 2).sort(), names.slice(2)]).toEqual([
      ["format", "tidy"],
      ["padded", "tool_1", "tool_2"],
    ]);
    const ticks = () => page.locator("nav input").evaluateAll((boxes) => boxes.map((box) => box.checked));
    expect(await ticks()).toEqual([false, false, false, true, true]);

    const all = page.getByRole("checkbox", { name: "Select all" });
    await all.uncheck();
    await expect(approveButton(page)).toBeDisabled();
    await all.check();
    expect(await ticks()).toEqual([false, false, false, true, true]);
  });

  test("a serious item cannot be selected until its findings have been in view", async ({ page }) => {
    await showReview(page, { tools: ["a", "b", "c"].map((name) => tall(name, asTags("placeholder"))) });
    await expect(tick(page, "a")).toBeEnabled();
    await expect(tick(page, "c")).toBeDisabled();
    // Trying opens it instead.
    await clickAnyway(tick(page, "c"));
    await expect(card(page, "c").locator("[data-evidence]")).toBeInViewport({ ratio: 1 });
    await expect(tick(page, "c")).not.toBeChecked();
    await tick(page, "c").check();
    // Jumping over an item is not seeing it.
    await expect(tick(page, "b")).toBeDisabled();
  });

  test("a host can require that each selected item has been in view", async ({ page }) => {
    await showReview(page, { tools: [tall("a"), tall("b"), tall("c")] }, { requireViewing: true });
    for (const name of ["b", "c"]) await tick(page, name).uncheck();
    await expect(approveButton(page)).toBeEnabled();
    await page.getByRole("checkbox", { name: "Select all" }).check();
    await button(page, "Show the 2 not yet viewed").click();
    await expect(button(page, "Show the 1 not yet viewed")).toBeVisible();
    await clickAnyway(approveButton(page));
    expect(await decisions(page)).toEqual([]);
    await button(page, "Show the 1 not yet viewed").click();
    await approveButton(page).click();
    expect(await approvals(page)).toHaveLength(3);
  });

  test("a danger as sent takes a second gesture, in another place", async ({ page }) => {
    await showReview(page, { tools: [hiding("format")] });
    const [{ digest, cleaned }] = await page.evaluate(() => review.items);
    await tick(page, "format").check();
    await approveButton(page).click();

    await card(page, "format").getByRole("radio", { name: "As sent" }).check();
    await clickAnyway(approveButton(page));
    expect(await approvals(page)).toMatchObject([{ digest: cleaned.digest }]);

    const confirmation = page.locator(".notdef-footer").getByRole("checkbox");
    await confirmation.check();
    // It lapses when the choice is taken back.
    await page.getByRole("radio", { name: "Cleaned" }).check();
    await page.getByRole("radio", { name: "As sent" }).check();
    await expect(confirmation).not.toBeChecked();
    await confirmation.check();
    await approveButton(page).click();
    expect(await approvals(page)).toMatchObject([{ digest: cleaned.digest }, { digest }]);
  });
});

test.describe("the pause before approval", () => {
  test.beforeEach(async ({ page }) => {
    await page.clock.install({ time: 0 });
    await openHarness(page);
    await page.clock.pauseAt(3_600_000);
  });

  async function expectPause(page, target = approveButton(page)) {
    const sent = await decisions(page);
    await expect(page.locator("[data-refusal]")).toBeFocused();
    await page.clock.runFor(499);
    await clickAnyway(target);
    await target.press("Enter");
    expect(await decisions(page)).toEqual(sent);
    await page.clock.runFor(1);
    await expect(target).toBeEnabled();
    await clickAnyway(target);
    expect(await decisions(page)).toHaveLength(sent.length + 1);
  }

  test("lasts 500 ms after the dialog appears, and again after its content changes", async ({ page }) => {
    await showReview(page, { tools: numbered(2) });
    await expectPause(page);
    await showReview(page, { tools: numbered(3) });
    await expectPause(page);
    await showCall(page, tool("save"), { text: "one" });
    await expectPause(page, button(page, "Allow once"));
    await showCall(page, tool("save"), { text: "two" });
    await expectPause(page, button(page, "Always allow"));
  });

  test("starts again when the tab or the window comes back", async ({ page }) => {
    const setVisibility = (value) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "visibilityState", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, value);
    await showReview(page, { tools: numbered(2) });
    await setVisibility("hidden");
    await page.clock.runFor(5000);
    await setVisibility("visible");
    await expectPause(page);

    await button(page, "Deny all").focus();
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    await expectPause(page);
  });

  test("is not waited out by a key or a button that is held", async ({ page }) => {
    const holds = [
      { down: () => page.mouse.down(), again() {}, up: () => page.mouse.up() },
      ...["Enter", "Space"].map((key) => {
        const down = () => page.keyboard.down(key);
        return { down, again: down, up: () => page.keyboard.up(key) };
      }),
    ];
    for (const [index, { down, again, up }] of holds.entries()) {
      await showReview(page, { tools: numbered(index + 1) });
      await expect(button(page, "Deny all")).toBeFocused();
      await approveButton(page).hover({ force: true });
      await approveButton(page).focus();
      await down();
      await page.clock.runFor(500);
      await expect(approveButton(page)).toBeEnabled();
      await again();
      await up();
      expect(await decisions(page)).toEqual([]);
    }
  });

  test("does not hold up a denial", async ({ page }) => {
    await showReview(page, { tools: numbered(2) });
    await clickAnyway(button(page, "Deny all"));
    expect(await decisions(page)).toMatchObject([{ approve: [], deny: [{}, {}] }]);
  });

  test("a queued prompt inherits no pause, selection, confirmation or held key", async ({ page }) => {
    await showHost(page);
    await offer(page, ORIGIN, [hiding("format"), tool("list")]);
    await offer(page, OTHER, [hiding("reformat"), tool("remember")]);
    await tick(page, "format").check();
    await page.getByRole("radio", { name: "As sent" }).check();
    await page.locator(".notdef-footer").getByRole("checkbox").check();
    await page.clock.runFor(500);
    await expect(approveButton(page)).toBeEnabled();
    await approveButton(page).focus();
    await page.keyboard.down("Enter");

    await expect(page.locator("[data-origin]")).toHaveText(OTHER);
    await expect(button(page, "Deny all")).toBeFocused();
    await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    await expect(tick(page, "reformat")).not.toBeChecked();
    await expect(page.getByRole("radio", { name: "Cleaned" })).toBeChecked();
    await clickAnyway(approveButton(page));
    expect(await delivered(page, ORIGIN)).toEqual(["format", "list"]);
    expect(await page.evaluate(() => consent.pending().length)).toBe(1);
  });
});
