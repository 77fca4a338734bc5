import {
  approveButton,
  button,
  card,
  expect,
  openHarness,
  openStory,
  option,
  show,
  showEverything,
  showReview,
  test,
} from "./harness.mjs";
import { fromTheLeft, isOnScreen, textFingerprints } from "./pixels.mjs";
import { asTags, hiding, ORIGIN, tool } from "./tools.mjs";

const listing = { tools: [hiding("format"), tool("list")] };

/** Whatever scrolls sideways, or reaches past the side of the window. */
const tooWide = (page) =>
  page.locator("html, [role=dialog], [role=dialog] *").evaluateAll((elements) =>
    elements
      .filter((element) => {
        const { left, right, width } = element.getBoundingClientRect();
        const scrolls = element.matches("html") || getComputedStyle(element).overflowX === "auto";
        if (scrolls && element.scrollWidth > element.clientWidth) return true;
        return width > 0 && (left < -1 || right > innerWidth + 1);
      })
      .map((element) => element.cloneNode().outerHTML),
  );

async function expectToFit(page) {
  await expect(page.locator("[data-origin]")).toBeInViewport();
  for (const action of await page.locator(".notdef-actions button").all())
    await expect(action).toBeInViewport({ ratio: 1 });
  expect(await tooWide(page)).toEqual([]);
  const pane = await page.locator("section.notdef-scroll").boundingBox();
  expect(pane.height).toBeGreaterThan(page.viewportSize().height / 4);
}

for (const [name, viewport] of [
  ["a 320 px screen", { width: 320, height: 568 }],
  ["a laptop at 200% zoom", { width: 640, height: 360 }],
  ["a wide screen", { width: 2560, height: 1300 }],
]) {
  test(`on ${name}, nothing scrolls sideways and the origin and buttons are in view`, async ({ page }) => {
    await page.setViewportSize(viewport);
    for (const story of ["reapproval", "overview", "spanish", "right-to-left"]) {
      await openStory(page, `dialogs-approvaldialog--${story}`);
      await expectToFit(page);
    }

    await openHarness(page);
    const long = "long".repeat(30);
    const deep = Array.from({ length: 22 }).reduce((schema) => ({ properties: { [long]: schema } }), {});
    const tools = [{ ...hiding(long), inputSchema: { type: "object", ...deep } }];
    const server = { origin: `${ORIGIN}/${long}`, label: long };
    await showReview(page, { tools, serverInfo: { name: long } }, { server });
    await option(page, long, "As sent").check();
    await expectToFit(page);
    await showEverything(page);
    for (const view of ["Fields", "Hidden", "Bytes"]) {
      await page.getByRole("tab", { name: view }).click();
      await expectToFit(page);
    }
  });
}

test("the theme follows the system unless the host sets it", async ({ page }) => {
  await openHarness(page);
  for (const [colorScheme, theme, expected] of [
    ["light", undefined, "light"],
    ["dark", undefined, "dark"],
    ["light", "dark", "dark"],
    ["dark", "light", "light"],
  ]) {
    await page.emulateMedia({ colorScheme });
    await showReview(page, listing, { theme });
    await expect(page.getByRole("dialog")).toHaveCSS("color-scheme", expected);
  }
});

test("in forced colours, markers, edits and the current view are drawn with lines", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await openHarness(page);
  const texts = ["ab", "a b", "a\u00A0b", "a\u200Bb", "path", "p\u0430th"];
  expect(new Set(await textFingerprints(page, texts)).size).toBe(texts.length);
  await expect(page.locator("u")).toHaveCSS("border-bottom-style", "dotted");

  await show(page, "FieldDiff", { before: "one", after: "any" });
  await expect(page.locator("del")).toHaveCSS("text-decoration-line", "line-through");
  await expect(page.locator("ins")).toHaveCSS("text-decoration-line", "underline");

  await showReview(page, listing);
  const view = (name) => card(page, "list").getByRole("tab", { name });
  for (const lined of [view("Fields"), page.locator("mark")])
    await expect(lined).toHaveCSS("border-top-width", "1px");
  await expect(view("Bytes")).toHaveCSS("border-top-width", "0px");
  await expect(page.locator("del mark")).toHaveCSS("text-decoration-line", "line-through");
});

test("with reduced motion, nothing moves", async ({ page }) => {
  await openStory(page, "dialogs-approvaldialog--loading");
  const moving = () => page.evaluate(() => document.getAnimations().length);
  await expect.poll(moving).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await moving()).toBe(0);
});

test.describe("in a host's page", () => {
  test.beforeEach(({ page }) => openHarness(page));

  test("its variables apply, in either theme", async ({ page }) => {
    await page.addStyleTag({
      content: `.brand { --notdef-background: rgb(1, 2, 3); --notdef-accent: rgb(4, 5, 6); --notdef-radius: 0px }
        body { --notdef-danger: rgb(7, 8, 9); --notdef-font: serif; --notdef-font-size: 20px }`,
    });
    for (const theme of ["light", "dark"]) {
      await showReview(page, listing, { theme, className: "brand" });
      await expect(page.getByRole("dialog")).toHaveCSS("background-color", "rgb(1, 2, 3)");
      await expect(page.getByRole("dialog")).toHaveCSS("font", "20px / 30px serif");
      await expect(approveButton(page)).toHaveCSS("background-color", "rgb(4, 5, 6)");
      await expect(approveButton(page)).toHaveCSS("border-radius", "0px");
      await expect(page.locator("mark")).toHaveCSS("color", "rgb(7, 8, 9)");
    }
  });

  test("no style leaks out: every selector and global name starts at notdef", async ({ page }) => {
    const names = await page.evaluate(() => {
      const namesIn = (rule) => {
        if (rule.selectorText)
          // The minifier wraps some lists of selectors in :is().
          return rule.selectorText
            .replace(/^:is\((.*)\)$/, "$1")
            .replace(/\([^()]*(\([^()]*\)[^()]*)*\)/g, "")
            .split(", ");
        if (rule instanceof CSSKeyframesRule) return [rule.name];
        return rule.cssRules ? [...rule.cssRules].flatMap(namesIn) : [];
      };
      // The stories' own rules are bundled with the library's.
      const sheets = [...document.styleSheets].map(namesIn).filter((all) => all.includes(".notdef-dialog"));
      return sheets.flat().filter((name) => !/story|^:root/.test(name));
    });
    expect(names.length).toBeGreaterThan(200);
    expect(names.filter((name) => !/^\.?notdef/.test(name))).toEqual([]);
  });

  for (const [name, content] of Object.entries({
    "a reset": `*, ::before, ::after { margin: 0; padding: 0; border: 0 solid; box-sizing: content-box }
      h2, h3, p, b, u, i, mark, ins, del, small, code, ul, li, button, input, label { all: unset }
      svg { display: block; max-width: 100%; height: auto }`,
    "a classless theme": `body { color: red; font: italic 22px/3 serif; letter-spacing: 3px; text-align: center;
        text-transform: uppercase; white-space: nowrap; word-spacing: 1em; text-indent: 2em; text-shadow: 1px 1px blue }
      h2, h3, p, ul, li, article, section, nav, label { margin: 1em; padding: 1em; color: green }
      article, section { background: pink; border: 3px solid; box-shadow: 0 0 4px; max-width: 20em }
      button, input { width: 100%; height: 60px; margin: 8px; background: blue; color: white; box-shadow: 0 0 4px;
        text-transform: uppercase; letter-spacing: 2px }
      mark { padding: 1em; background: lime } code { padding: 4px; background: pink; border-radius: 4px }`,
  })) {
    test(`${name} leaves the dialog as it was`, async ({ page }) => {
      await page.emulateMedia({ reducedMotion: "reduce" });
      await showReview(page, listing);
      await expect(approveButton(page)).toBeEnabled();
      const picture = () => page.getByRole("dialog").screenshot();
      const before = await picture();
      await page.addStyleTag({ content });
      expect((await picture()).equals(before)).toBe(true);
    });
  }

  test("rewording every message leaves all the evidence", async ({ page }) => {
    await page.evaluate(
      (tools) => {
        const { es, h, render, samples, ui } = harness;
        const silenced = Object.entries(es).map(([key, each]) => [
          key,
          typeof each === "string" ? "" : () => "",
        ]);
        const messages = { ...Object.fromEntries(silenced), locale: "es" };
        render(h(ui.ApprovalDialog, { messages, review: samples.reviewOf({ tools }), onDecide() {} }));
      },
      [
        tool("format", `Formats${asTags("placeholder")} co\u200Bde.`, {
          inputSchema: { type: "object", default: 7 },
        }),
      ],
    );
    const view = page.locator("[role=tabpanel]");
    await expect(page.locator("[data-origin]")).toHaveText(ORIGIN);
    await expect(view.locator("mark")).toHaveText([/11\s+placeholder/, "U+200B"]);
    await expect(view.locator("[data-member=default]")).toHaveText("default 7");
    expect(await isOnScreen(view, "placeholder")).toBe(true);
    await expect(page.locator("[data-evidence] [data-icon=danger]")).toHaveCount(2);
    await expect(page.locator("[data-evidence]").first()).toContainText("placeholder");
  });
});

test("Spanish leaves none of the English behind", async ({ page }) => {
  const wordingOf = async (story) => {
    await openStory(page, `dialogs-approvaldialog--${story}`);
    await expect(page.locator("[data-deferred]")).toHaveCount(0);
    return page.getByRole("dialog").evaluate((dialog) => {
      for (const data of dialog.querySelectorAll("[translate=no], code")) data.textContent = "";
      const labels = [...dialog.querySelectorAll("*")].flatMap((element) => [
        element.ariaLabel,
        ...[...element.childNodes].map((node) => node.data),
      ]);
      return labels.filter((label) => /[a-z]{3}/i.test(label ?? ""));
    });
  };
  const english = await wordingOf("hidden-text");
  const spanish = await wordingOf("spanish");
  expect(english.length).toBeGreaterThan(30);
  expect(new Set(spanish.filter((label) => english.includes(label) && !/bytes$/i.test(label)))).toEqual(
    new Set(),
  );
  await expect(page.getByRole("dialog")).toHaveAttribute("lang", "es");
});

test("right to left mirrors the layout and the arrow keys, but not the server's text", async ({ page }) => {
  await openHarness(page);
  await showReview(page, { tools: [tool("list", "Lists notes (1 - 9).")] }, { dir: "rtl" });
  const left = async (target) => (await target.boundingBox()).x;
  expect(await left(card(page, "list").locator("h3"))).toBeGreaterThan(await left(page.getByRole("tablist")));
  expect(await left(button(page, "Deny all"))).toBeGreaterThan(await left(approveButton(page)));
  await expect(page.getByText("Lists notes (1 - 9).")).toHaveCSS("direction", "ltr");
  await page.getByRole("tab", { name: "Fields" }).press("ArrowLeft");
  await expect(page.getByRole("tab", { name: "Hidden" })).toBeFocused();

  // Wording that the host has not translated keeps its order.
  await showReview(page, listing, { dir: "rtl" });
  for (const [selector, words] of [
    [".notdef-origin", ["From", ORIGIN, "calls itself", "Notes"]],
    [".notdef-summary", ["1", "tool hides"]],
    [".notdef-remark", ["1", "not selected", "."]],
  ])
    expect(await fromTheLeft(page.locator(selector), words)).toEqual(words);
});
