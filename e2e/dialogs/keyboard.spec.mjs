// Every flow by keyboard alone, and what a screen reader is told.
import {
  approveButton,
  button,
  card,
  decisions,
  delivered,
  expect,
  offer,
  openHarness,
  show,
  showCall,
  showHost,
  showReview,
  tabTo,
  test,
  tick,
} from "./harness.mjs";
import { asTags, hiding, numbered, ORIGIN, tall, tool } from "./tools.mjs";

async function press(page, target, key = "Enter") {
  await tabTo(page, target);
  await expect(target).toBeEnabled();
  await page.keyboard.press(key);
}

test.beforeEach(({ page }) => openHarness(page));

test("approving, looking at a decision, revoking it and denying", async ({ page }) => {
  await showHost(page);
  await offer(page, ORIGIN, numbered(3));
  await tabTo(page, tick(page, "tool_1"));
  await page.keyboard.press("ArrowDown");
  await expect(tick(page, "tool_2")).toBeFocused();
  await page.keyboard.press("Space");
  await press(page, button(page, "Skip to the decision"));
  await expect(button(page, "Deny all")).toBeFocused();
  await press(page, button(page, "Approve 2 tools"));
  await expect.poll(() => delivered(page, ORIGIN)).toEqual(["tool_1", "tool_3"]);
  await expect(button(page, "Connect")).toBeFocused();

  await press(page, page.getByRole("button", { name: /^tool_3/ }));
  await expect(card(page, "tool_3")).toBeVisible();
  await press(page, button(page, "Revoke tool_3"));
  await press(page, button(page, "Deny all"));
  await expect(page.getByRole("button", { name: /^tool_3 denied/ })).toBeVisible();
  expect(await delivered(page, ORIGIN)).toEqual(["tool_1"]);
});

test("reading a danger that is out of view, and approving it as sent", async ({ page }) => {
  await showReview(page, { tools: [tall("first", asTags("placeholder")), hiding("format")] });
  await tabTo(page, tick(page, "first"));
  await page.keyboard.press("ArrowDown");
  await press(page, tick(page, "format"), "Space");
  await press(page, page.locator("nav").getByRole("button", { name: /^format/ }));

  // Enter on a row moves on to its card.
  await page.keyboard.press("Tab");
  await expect(card(page, "format").getByRole("tab", { name: "Fields" })).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(card(page, "format").getByRole("tabpanel", { name: "Hidden" })).toContainText("Model gets");
  await press(page, card(page, "format").getByRole("radio", { name: "Cleaned" }), "ArrowRight");
  await press(page, page.getByRole("checkbox", { name: /marked as a danger/ }), "Space");
  await press(page, approveButton(page));
  const { key, digest } = await page.evaluate(() => review.items[1]);
  expect(await decisions(page)).toMatchObject([{ approve: [{ key, digest }] }]);
});

test("approving on a phone, where each card has its own checkbox", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await showReview(page, { tools: [tall("first", asTags("placeholder")), hiding("format")] });
  await tabTo(page, card(page, "format").getByRole("radio", { name: "Cleaned" }));
  await press(page, tick(page, "format"), "Space");
  await expect(button(page, "Approve 1 tool")).toBeEnabled();
});

test("allowing a call that holds hidden text", async ({ page }) => {
  await showCall(page, tool("save"), { title: `Milk${asTags("placeholder")}` });
  const confirmation = page.getByRole("checkbox", { name: "Send the hidden text too" });
  await press(page, confirmation, "Space");
  await expect(button(page, "Allow once")).toBeEnabled();
  await press(page, confirmation, "Space");
  await tabTo(page, button(page, "Allow once"));
  await page.keyboard.press("Enter");
  await press(page, confirmation, "Space");
  await press(page, button(page, "Always allow"), "Space");
  expect(await decisions(page)).toMatchObject([{ choice: "always" }]);
});

test("following a reference, opening a fold and copying the bytes", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const inputSchema = {
    type: "object",
    properties: { a: { $ref: "#/$defs/a" } },
    $defs: { a: { title: "\u00E9" } },
  };
  const icons = [{ src: `data:image/png;base64,${"A".repeat(240)}` }];
  await showReview(page, { tools: [tool("export", "Exports.", { inputSchema, icons })] });
  await press(page, button(page, "Go to the definition"));
  await expect(page.locator(":focus")).toHaveText("title \u00E9");
  await press(page, page.getByText("Embedded data, 262 characters"));
  await expect(page.getByText(icons[0].src)).toBeVisible();

  await press(page, page.getByRole("tab", { name: "Fields" }), "End");
  await press(page, button(page, "Copy exact bytes"));
  await expect(page.getByRole("status")).toHaveText("Copied");
  const [copied, canonical] = await page.evaluate(async () => [
    await navigator.clipboard.readText(),
    review.items[0].canonical,
  ]);
  expect(copied).toBe(canonical);
});

test("Escape clears the filter before it closes the dialog", async ({ page }) => {
  await showReview(page, { tools: numbered(8) });
  await press(page, page.getByRole("searchbox"), "3");
  await expect(page.locator("article")).toHaveCount(1);
  await page.keyboard.press("Escape");
  await expect(page.locator("article")).toHaveCount(8);
  expect(await decisions(page)).toEqual([]);
  await page.keyboard.press("Escape");
  expect(await decisions(page)).toMatchObject([{ approve: [], deny: [] }]);
});

test("the way to an item not yet viewed leads past a filter", async ({ page }) => {
  await showReview(page, { tools: [tall("a"), tall("b"), ...numbered(6)] }, { requireViewing: true });
  await expect(button(page, "Show the 7 not yet viewed")).toBeVisible();
  await page.getByRole("searchbox").fill("tool_6");
  await press(page, button(page, "Show the 6 not yet viewed"));
  await expect(card(page, "b").getByRole("heading")).toBeInViewport();
});

test("Tab stays inside the dialog", async ({ page }) => {
  await showHost(page);
  await offer(page, ORIGIN, numbered(1));
  await press(page, approveButton(page), "Tab");
  await expect(button(page, "Decide later")).toBeFocused();
  await page.keyboard.press("Shift+Tab");
  await expect(approveButton(page)).toBeFocused();
});

test("a marker explains itself on focus and on hover, and Escape closes only that", async ({ page }) => {
  await showReview(page, { tools: [tool("read", "read\u200Bfile and\u202Emore")] });
  const [first, second] = [0, 1].map((index) => page.getByRole("tabpanel").locator("mark").nth(index));
  await tabTo(page, first);
  await expect(first).toHaveAccessibleDescription(/Invisible characters.*two different names.*U\+200B/);
  await page.keyboard.press("ArrowRight");
  await expect(second).toBeFocused();
  await expect(page.getByRole("tooltip")).toContainText("Text direction controls");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("tooltip")).toBeHidden();

  await first.hover();
  await page.getByRole("tooltip").hover();
  await expect(page.getByRole("tooltip")).toBeInViewport({ ratio: 1 });
  expect(await decisions(page)).toEqual([]);
});

test.describe("the accessibility tree", () => {
  /** Chromium's own tree, as the words that it would speak. */
  async function spoken(page) {
    const session = await page.context().newCDPSession(page);
    const { nodes } = await session.send("Accessibility.getFullAXTree");
    const byId = new Map(nodes.map((node) => [node.nodeId, node]));
    const say = ({ role, name, childIds = [] }) => {
      if (role.value === "StaticText") return name.value;
      const inside = childIds.map((id) => say(byId.get(id))).join("");
      return role.value === "group" ? `<${name.value}: ${inside}>` : inside;
    };
    return say(nodes[0]).replace(/\s+/g, " ").trim();
  }

  test("names a marker, and holds what it hides", async ({ page }) => {
    await show(page, "RevealedText", { text: `Formats${asTags("attach notes")} the p\u0430th` });
    expect(await spoken(page)).toMatch(
      /^Formats<Danger: Invisible text, 12 characters: 12 hidden attach notes> the p<Warning: Lookalike letters, U\+0430, passing for a: \u0430>th$/,
    );
  });

  test("says in words what a diff removed and added", async ({ page }) => {
    await show(page, "FieldDiff", { before: "Lists one folder.", after: "Lists any folder." });
    expect(await spoken(page)).toBe("Lists [removed: one] [added: any] folder.");
  });

  test("gives the dialog a name, and a description that says who asks and what was found", async ({
    page,
  }) => {
    await showReview(page, { tools: [hiding("format"), tool("list")] });
    await expect(page.getByRole("dialog", { name: "Review 2 tools" })).toHaveAccessibleDescription(
      /^From https:\/\/notes.example\/mcp calls itself .*1 tool hides text from you$/,
    );
    await expect(page.locator("nav").getByRole("button", { name: "format Danger" })).toBeVisible();
  });
});
