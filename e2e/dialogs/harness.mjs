// Drives the built Storybook, and the empty page beside it.
// Values cross as JSON text, which keeps lone surrogates and `__proto__` whole.
import { test as base, expect } from "@playwright/test";

export { expect };

/** For a fixture. Any error that the page leaves uncaught fails the test. */
export async function useWithoutErrors(page, use) {
  const errors = [];
  const note = (error) => errors.push(error.message);
  page.on("pageerror", note);
  await use(page);
  page.off("pageerror", note);
  expect(errors).toEqual([]);
}

export const test = base.extend({
  // A new tab costs more than most of these tests do.
  reuseContext: [true, { scope: "worker" }],
  page: ({ page }, use) => useWithoutErrors(page, use),
});

const loadFonts = (page) =>
  page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())).then(() => {}));

/** As Storybook's sidebar does it, which is much quicker than a new load. */
function turnToStory(storyId) {
  const channel = __STORYBOOK_ADDONS_CHANNEL__;
  return new Promise((resolve, reject) => {
    channel.once("storyRendered", resolve);
    for (const failure of ["storyMissing", "storyUnchanged", "storyThrewException"])
      channel.once(failure, () => reject(new Error(`${failure}: ${storyId}`)));
    channel.emit("setCurrentStory", { storyId, viewMode: "story" });
  });
}

export async function openStory(page, id) {
  // Storybook's own run of axe would get in the way of ours.
  const address = `/iframe.html?id=${id}&viewMode=story&globals=a11y.manual:!true`;
  if (page.url().includes("viewMode=story")) await page.evaluate(turnToStory, id);
  else await page.goto(address);
  await page.waitForFunction(() => document.querySelector("#storybook-root > *"));
  await loadFonts(page);
}

export async function openHarness(page) {
  await page.goto("/harness/");
  await loadFonts(page);
}

export function show(page, component, props) {
  return page.evaluate(
    ([component, json]) => harness.render(harness.h(harness.ui[component], JSON.parse(json))),
    [component, JSON.stringify(props)],
  );
}

/** The dialog stays open whatever is decided, and `decisions` lists what it sent. */
export function showReview(page, listing, options = {}) {
  return page.evaluate(
    (json) => {
      const [listing, { approved, policy, server, ...props }] = JSON.parse(json);
      const { core, h, render, samples, ui } = harness;
      window.review = server
        ? core.createReview({ server, listing })
        : samples.reviewOf(listing, { approved, policy });
      window.decisions ??= [];
      render(h(ui.ApprovalDialog, { ...props, review, onDecide: (decision) => decisions.push(decision) }));
    },
    JSON.stringify([listing, options]),
  );
}

export function showCall(page, tool, given) {
  return page.evaluate(
    async (json) => {
      const { h, render, samples, ui } = harness;
      const request = await samples.requestOf(...JSON.parse(json));
      window.decisions ??= [];
      render(h(ui.ToolCallDialog, { request, onDecide: (decision) => decisions.push(decision) }));
    },
    JSON.stringify([tool, given]),
  );
}

/** A whole host: a button of its own, `ApprovedTools` and `ConsentHost`, over a real `window.consent`. */
export async function showHost(page) {
  await page.evaluate(() => {
    const { core, h, render, ui } = harness;
    const consent = core.createConsent();
    const gates = new Map();
    const gateOf = (origin) => gates.get(origin) ?? gates.set(origin, consent.gate({ origin })).get(origin);
    Object.assign(window, { consent, gateOf });
    const parts = [ui.ApprovedTools, ui.ConsentHost].map((part) => h(part, { consent }));
    render(h("div", null, h("button", null, "Connect"), ...parts));
  });
  await page.getByRole("button", { name: "Connect" }).focus();
}

export function offer(page, origin, tools) {
  return page.evaluate(
    async ([origin, json]) => void (await gateOf(origin).offer({ tools: JSON.parse(json) })),
    [origin, JSON.stringify(tools)],
  );
}

/** The names of the tools that the model would get. */
export const delivered = (page, origin) =>
  page.evaluate((origin) => (gateOf(origin).approved().tools ?? []).map(({ name }) => name), origin);

export const decisions = (page) => page.evaluate(() => window.decisions);

export const button = (page, name) => page.getByRole("button", { name, exact: true });

export const approveButton = (page) => page.getByRole("button", { name: /^Approve/ });

export const tick = (page, name) => page.getByRole("checkbox", { name: `Approve ${name}`, exact: true });

/** One of the choices for an item that something was found in. */
export const option = (page, name, word) =>
  page
    .getByRole("radiogroup", { name: `Give the model ${name}`, exact: true })
    .getByRole("radio", { name: word });

/** The part of a review that scrolls. */
export const pane = (page) => page.getByRole("region", { name: "Definitions" });

/** A long review opens on its overview. A short one has no other view. */
export async function showEverything(page) {
  await pane(page).waitFor();
  await page.getByRole("tab", { name: "Everything" }).evaluateAll((tabs) => tabs[0]?.click());
  await page.locator("article").first().waitFor();
}

export const card = (page, name) => page.getByRole("article", { name, exact: true });

/** Presses Tab until the target has the focus. */
export async function tabTo(page, target) {
  await target.waitFor();
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`The Tab key never reached ${target}.`);
}

/** Asks for every block that has not been rendered yet, as a screen reader's user would. */
export function renderEverything(page) {
  return page.evaluate(async () => {
    while (document.querySelector("[data-deferred]")) {
      for (const more of document.querySelectorAll("[data-deferred] button")) more.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
}

export function removeStylesheets(page) {
  return page.evaluate(() => {
    for (const sheet of document.querySelectorAll("link[rel=stylesheet]")) sheet.remove();
  });
}
