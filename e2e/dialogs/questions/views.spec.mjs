import { violationsIn } from "../accessibility.mjs";
import { button, expect, openHarness, openStory, test } from "../harness.mjs";

const TOOL = { name: "save", inputSchema: { type: "object" } };

/** Shows the prompt of a real consent in one component. `window.result` is what the asker gets. */
async function ask(page, component, method, params) {
  await page.evaluate(
    async ([component, method, params]) => {
      const { core, h, render, ui } = harness;
      const consent = core.createConsent();
      const asker = method === "launch" ? consent : consent.gate({ origin: "https://a.example" });
      const asked = new Promise((resolve) => consent.subscribe(() => consent.prompts()[0] && resolve()));
      window.result = asker[method](params).catch(({ code }) => code);
      await asked;
      const prompt = h(ui[component], { request: consent.prompts()[0], onDecide: consent.decide });
      render(h("div", null, h("input", { "aria-label": "Chat" }), prompt));
    },
    [component, method, params],
  );
}

test("every kind of question passes axe, and fits a phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const stories = [
    "launchdialog--changed",
    "elicitationdialog--every-kind-of-field",
    "elicitationdialog--deceptive-page",
    "samplingdialog--reaching",
  ];
  for (const [index, id] of stories.entries()) {
    await page.emulateMedia({ colorScheme: index % 2 ? "dark" : "light", reducedMotion: "reduce" });
    await openStory(page, `dialogs-${id}`);
    const overflow = await page
      .locator(".notdef-question")
      .evaluate((pane) => pane.scrollWidth - pane.clientWidth);
    expect(overflow, id).toBe(0);
    expect(await violationsIn(page, {}, ".notdef-dialog")).toEqual([]);
  }
});

test("a server's text stays text, whole and with markers, and a card takes no focus", async ({ page }) => {
  const text = '<a href="/a">a</a> <img src="/b"> ![c](/c)\u{E0041}';
  const choice = {
    type: "string",
    title: text,
    description: text,
    oneOf: [{ const: text, title: `${text}!` }],
  };
  const image = { type: "image", mimeType: "image/svg+xml", data: "AAAA" };
  const requests = [
    [
      "LaunchCard",
      "launch",
      { command: text, args: [text], cwd: text, env: { [text]: text }, label: text },
      6,
    ],
    ["ElicitationCard", "elicit", { message: text, requestedSchema: { properties: { a: choice } } }, 5],
    ["ElicitationCard", "elicit", { mode: "url", message: text, url: `https://a.example/${text}` }, 2],
    [
      "SamplingCard",
      "sample",
      {
        maxTokens: 1,
        systemPrompt: text,
        stopSequences: [text],
        tools: [{ ...TOOL, description: text }],
        messages: [{ role: "user", content: [{ type: "text", text }, image] }],
      },
      4,
    ],
  ];
  await openHarness(page);
  await page.evaluate(() =>
    harness.render(harness.h("div", null, harness.h("input", { "aria-label": "Chat" }))),
  );
  await page.getByLabel("Chat").focus();
  for (const [component, method, params, places] of requests) {
    await ask(page, component, method, params);
    const marked = page.locator(".notdef-text:not(.notdef-findings *):has(.notdef-marker)");
    await expect(marked.filter({ hasText: text.slice(0, -2) })).toHaveCount(places);
    await expect(page.locator(".notdef").locator("a, img, [src], [href]")).toHaveCount(0);
    await expect(page.getByLabel("Chat")).toBeFocused();
  }
});

test("a launch shows its file of variables, and a connection what it would get", async ({ page }) => {
  await openStory(page, "dialogs-launchdialog--ordinary");
  await expect(page.locator("[data-section=envFile]")).toContainText("/home/me/project/.env");
  await openStory(page, "dialogs-launchdialog--connection");
  const dialog = page.getByRole("dialog", { name: "Connect to this server?" });
  await expect(dialog).toContainText(/notes\.example.*Authorization.*NOTES_TOKEN/);
  await expect(dialog).not.toContainText("placeholder-token");
});

test("a danger must be read to its end and confirmed, and the card then stays as a record", async ({
  page,
}) => {
  await openHarness(page);
  await ask(page, "LaunchCard", "launch", { command: "sudo", args: Array(60).fill("--flag") });
  await expect(button(page, "Deny")).toBeEnabled();
  await expect(button(page, "Start once")).toBeDisabled();
  await button(page, "Read the rest first").click();
  await expect(button(page, "Start once")).toBeDisabled();
  await page.getByLabel("I understand the danger").check();
  await button(page, "Start once").click();
  await expect(page.getByRole("status")).toContainText("You allowed this.");
  expect(await page.evaluate(() => result)).toHaveProperty("origin");
});
