// Every code point either leaves ink or is a visible marker.
import { corpus, inklessCodePoints, needsCorpus } from "../../../scripts/corpus.mjs";
import { expect, openHarness, removeStylesheets, show, test } from "../harness.mjs";
import { textFingerprints } from "../pixels.mjs";
import { asTags } from "../tools.mjs";

const BATCH = 198;

/** Both ends of every block, all of a short one, and every 37th of a long one. */
function sample(codePoints) {
  const all = new Set(codePoints);
  const isDeepInside = (codePoint) => all.has(codePoint - 20) && all.has(codePoint + 20);
  return codePoints.filter((codePoint) => !isDeepInside(codePoint) || codePoint % 37 === 0);
}

const byProperty = Array.from({ length: 0xe1000 }, (_, codePoint) => codePoint).filter((codePoint) =>
  /(?![ \n])[\p{DI}\p{Cc}\p{Z}\p{Cs}\u2800]/u.test(String.fromCodePoint(codePoint)),
);

/** Those code points for which `a`, the code point and `b` look just like `ab` or like `a b`. */
async function leavingNoInk(page, codePoints, options) {
  const found = [];
  for (let start = 0; start < codePoints.length; start += BATCH) {
    const batch = codePoints.slice(start, start + BATCH);
    const texts = batch.map((codePoint) => `a${String.fromCodePoint(codePoint)}b`);
    const [joined, spaced, ...prints] = await textFingerprints(page, ["ab", "a b", ...texts], options);
    found.push(...batch.filter((_, index) => [joined, spaced].includes(prints[index])));
  }
  return found.map((codePoint) => codePoint.toString(16).toUpperCase());
}

test.beforeEach(({ page }) => openHarness(page));

test(`the code points that were measured to leave no ink${needsCorpus}`, async ({ page }) => {
  test.skip(!corpus);
  expect(await leavingNoInk(page, sample(inklessCodePoints()))).toEqual([]);
});

test("ignorable characters, controls, separators and lone surrogates", async ({ page }) => {
  expect(await leavingNoInk(page, sample(byProperty))).toEqual([]);
});

test("the same check fails for a plain paragraph", async ({ page }) => {
  const found = await leavingNoInk(page, sample(byProperty), { isPlain: true });
  expect(found).toEqual(expect.arrayContaining(["A0", "200B", "2060", "FE00", "E0001"]));
  expect(found.length).toBeGreaterThan(100);
});

test("with no stylesheet, markers still leave ink and can be read", async ({ page }) => {
  await removeStylesheets(page);
  expect(await leavingNoInk(page, sample(byProperty))).toEqual([]);

  await show(page, "RevealedText", { text: `read\u200Bfile${asTags("placeholder")}${" ".repeat(99)}end` });
  await expect(page.locator("mark")).toHaveText(["U+200B", "11 hidden placeholder", "99 blanks"]);
  await expect(page.locator("mark").first()).toHaveCSS("background-color", "rgb(255, 255, 0)");
});

for (const hasStylesheet of [true, false]) {
  test(`typed text cannot imitate a marker, ${hasStylesheet ? "with" : "without"} the stylesheet`, async ({
    page,
  }) => {
    if (!hasStylesheet) await removeStylesheets(page);
    const prints = await textFingerprints(page, [
      "a\u200Bb",
      "aU+200Bb",
      "a[\u25AF U+200B]b",
      "a<mark>U+200B",
    ]);
    await expect(page.locator("[data-codepoints]")).toHaveCount(1);
    expect(new Set(prints).size).toBe(4);
  });
}
