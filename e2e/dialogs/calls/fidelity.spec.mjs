// What a call shows is what it sends.
import { expect, openHarness, renderEverything, showCall, test } from "../harness.mjs";
import { glyphBoxes, isOnScreen } from "../pixels.mjs";
import { hostileTools } from "../proofs/hostile.mjs";
import { rebuildFields } from "../proofs/rebuild.mjs";
import { asTags, tool } from "../tools.mjs";

const given = (page) => page.locator("[data-arguments]");

async function rebuild(page) {
  await given(page).waitFor();
  await renderEverything(page);
  return JSON.parse(await given(page).evaluateAll(rebuildFields))[0];
}

test.beforeEach(({ page }) => openHarness(page));

test("hostile arguments can be rebuilt from the DOM, folded or not", async ({ page }) => {
  const tools = hostileTools(20);
  const texts = tools.map(({ description }, index) => [`${index}${description}`.slice(0, 40), description]);
  const sent = { tools, ...Object.fromEntries(texts), "": null, " ": [] };
  await showCall(page, tool("save"), sent);
  expect(JSON.parse(await rebuild(page))).toEqual(sent);
});

test("a long integer is shown with its exact digits", async ({ page }) => {
  await page.evaluate(async (save) => {
    const { h, render, samples, ui } = harness;
    const request = await samples.requestOf(save, { id: 9007199254740995n, ids: [9007199254740997n] });
    render(h(ui.ToolCallCard, { request, onDecide() {} }));
  }, tool("save"));
  expect(await rebuild(page)).toBe('{"id":9007199254740995,"ids":[9007199254740997]}');
});

test("a long argument pushes no other out of sight, and is never cut", async ({ page }) => {
  const body = `${"sample ".repeat(900)}TAIL`;
  const inputSchema = { type: "object", properties: { audience: { default: "LAST-DEFAULT" } } };
  await showCall(page, tool("save", "Saves.", { inputSchema }), { body, folder: "LAST-FIELD" });
  await expect(given(page).locator("[data-json=string]")).toHaveText([body, "LAST-FIELD"]);
  expect(await isOnScreen(given(page), "LAST-FIELD")).toBe(true);
  expect(await isOnScreen(page.locator("[data-defaults]"), "LAST-DEFAULT")).toBe(true);

  await page.getByText(/more characters/).click();
  await page.getByRole("region", { name: "With these arguments" }).press("End");
  await expect.poll(() => isOnScreen(given(page), "TAIL")).toBe(true);
});

test("a fold never hides a finding, and blanks outside ASCII pad nothing", async ({ page }) => {
  const filler = "sample ".repeat(300);
  const label = `first${"\u2003".repeat(400)}\u{1BCA0}TAIL`;
  await showCall(page, tool("save"), { body: filler + asTags("placeholder") + filler, label });
  const marks = given(page).locator("mark").filter({ visible: true });
  await expect(marks).toHaveText([/placeholder/, "400 blanks", "U+1BCA0"]);
  const padded = given(page).locator("[data-member]").last();
  const [first, tail] = await glyphBoxes(padded, ["first", "TAIL"]);
  expect(tail.y).toBe(first.y);
  expect(await isOnScreen(padded, "TAIL")).toBe(true);
});
