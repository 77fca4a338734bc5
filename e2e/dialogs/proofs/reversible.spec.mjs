// The delivered bytes can be rebuilt from the dialog's DOM. Nothing here imports the product.
import { createHash } from "node:crypto";
import { catalogNames, corpus, needsCorpus, readCatalog } from "../../../scripts/corpus.mjs";
import { expect, openHarness, renderEverything, showEverything, showReview, test } from "../harness.mjs";
import { fingerprints } from "../pixels.mjs";
import { tool } from "../tools.mjs";
import { hostileTools } from "./hostile.mjs";
import { rebuildFields } from "./rebuild.mjs";

const sha256 = (text) => createHash("sha256").update(text, "utf8").digest("hex");

const clickAll = (page, selector) =>
  page.locator(selector).evaluateAll((elements) => elements.forEach((element) => void element.click()));

async function rebuild(page, selector) {
  await renderEverything(page);
  return JSON.parse(await page.locator(selector).evaluateAll(rebuildFields));
}

/** Rebuilds every card, and checks the result against its short digest, its whole digest and its Bytes view. */
async function expectReversible(page) {
  await showEverything(page);
  const rebuilt = await rebuild(page, "[data-view=fields]");
  const short = await page.locator(".notdef-card-foot code").allTextContents();
  await clickAll(page, "article [role=tab]:last-child");
  const whole = await page.locator(".notdef-digest").allTextContents();
  const bytes = await readBytes(page);

  expect(whole).toEqual(rebuilt.map((json) => `sha256:${sha256(json)}`));
  expect(short.map((text) => text.replace(/^sha256|\W/g, ""))).toEqual(
    rebuilt.map((json) => sha256(json).slice(0, 16)),
  );
  expect(bytes.join()).toMatch(/^[ -~]*$/);
  expect(bytes.map((json) => JSON.parse(json))).toEqual(rebuilt.map((json) => JSON.parse(json)));
  return rebuilt.map((json) => JSON.parse(json));
}

/** The Bytes view is ASCII, so its only markers stand for runs of spaces. */
async function readBytes(page) {
  await renderEverything(page);
  return page.locator("[data-bytes]").evaluateAll((views) =>
    views.map((view) => {
      const copy = view.cloneNode(true);
      for (const marker of copy.querySelectorAll("[data-codepoints]"))
        marker.replaceWith(marker.dataset.codepoints.replace(/0020 ?/g, " "));
      return copy.textContent;
    }),
  );
}

async function chooseAsSent(page) {
  await showEverything(page);
  await renderEverything(page);
  await clickAll(page, "[role=radiogroup] label:last-child input");
}

const byName = (tools) => tools.toSorted((a, b) => (a.name < b.name ? -1 : 1));

test.beforeEach(({ page }) => openHarness(page));

test(`every tool of the real listings${needsCorpus}`, async ({ page }) => {
  test.skip(!corpus);
  test.slow();
  for (const name of catalogNames()) {
    await test.step(name, async () => {
      const { tools } = readCatalog(name);
      await showReview(page, { tools }, { server: { origin: `npx ${name}` } });
      await chooseAsSent(page);
      expect(byName(await expectReversible(page))).toEqual(byName(tools));
    });
  }
});

test.describe("random hostile descriptors", () => {
  const tools = hostileTools(60);

  test("as sent", async ({ page }) => {
    await showReview(page, { tools });
    await chooseAsSent(page);
    expect(byName(await expectReversible(page))).toEqual(byName(tools));
  });

  for (const concealed of ["ask", "replace"]) {
    test(`cleaned, under the policy "${concealed}"`, async ({ page }) => {
      await showReview(page, { tools }, { policy: { concealed } });
      const sent = new Set(tools.map((each) => JSON.stringify(each.description)));
      const cleaned = (await expectReversible(page)).filter(
        (each) => !sent.has(JSON.stringify(each.description)),
      );
      expect(cleaned.length).toBeGreaterThan(tools.length / 4);
    });
  }
});

test("cleaning strikes what it takes out, and no letter beside it", async ({ page }) => {
  await showReview(page, { tools: [tool("format", "Formats co\u200Bde in a p\u0430th.")] });
  await expect(page.locator("del")).toHaveText(["U+200B", "\u0430"]);
  expect(await expectReversible(page)).toEqual([tool("format", "Formats code in a path.")]);
});

test("instructions, prompts and templates", async ({ page }) => {
  const listing = {
    instructions: "Search first.\r\nThen add.",
    prompts: [{ name: "recap", arguments: [{ name: "day", required: false, description: "" }] }],
    resourceTemplates: [{ name: "note", uriTemplate: "note://{id}" }],
  };
  await showReview(page, listing);
  expect(new Set(await expectReversible(page))).toEqual(new Set(Object.values(listing).flat()));
});

const ALIKE = [1, "1", '"1"', true, "true", null, "null", "", " ", "  ", "\n", '""', [], "[ ]", {}, "{ }"];
const NESTED = [[1], [[1]], [""], ["", ""], [[]], [[], []], [{}], { "": "" }, { " ": "" }, { "": {} }];

for (const key of ["default", "enum", "description", "type", "x-vendor"]) {
  test(`values that read alike differ in pixels, under "${key}"`, async ({ page }) => {
    // The first comes twice, to show that equal values do give equal pixels.
    const values = [...ALIKE, ...NESTED, ALIKE[0]];
    await page.addStyleTag({
      content: `.cells { position: fixed; inset: 0; display: grid; grid: auto-flow 130px / repeat(6, 200px) }
        .cells .notdef-view { position: absolute; inset: 0 } .cells > * { position: relative; overflow: clip }
        .cells .notdef-card > :not(.notdef-view) { display: none }`,
    });
    await page.evaluate(
      ([key, values]) => {
        const { h, render, samples, ui } = harness;
        const cells = values.map((value) => {
          const inputSchema = { type: "object", not: { [key]: value } };
          const [item] = samples.reviewOf({ tools: [{ name: "t", inputSchema }] }).items;
          return h(ui.DescriptorView, { item });
        });
        render(h("div", { className: "cells" }, ...cells));
      },
      [key, values],
    );
    const prints = await fingerprints(page, ".cells > *");
    const twins = values.filter((_, index) => prints.indexOf(prints[index]) !== index);
    expect(twins).toEqual([ALIKE[0]]);
  });
}
