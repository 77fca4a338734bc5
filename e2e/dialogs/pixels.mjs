import { createHash } from "node:crypto";
import { PNG } from "pngjs";

/** A hash of the pixels of each element that matches, from one screenshot. They must all be in view. */
export async function fingerprints(page, selector) {
  const boxes = await page
    .locator(selector)
    .evaluateAll((elements) => elements.map((element) => element.getBoundingClientRect().toJSON()));
  const screen = PNG.sync.read(await page.screenshot());
  return boxes.map(({ x, y, width, height }) => {
    if (![x, y, width, height].every(Number.isInteger))
      throw new Error("A box that is off the pixel grid would differ from its equal.");
    const cell = new PNG({ width, height });
    PNG.bitblt(screen, cell, x, y, width, height);
    return createHash("sha256").update(cell.data).digest("hex");
  });
}

/** The fingerprint of each text, as `RevealedText` draws it or else in a plain paragraph. At most 200 fit. */
export async function textFingerprints(page, texts, { isPlain = false } = {}) {
  await page.addStyleTag({
    content: `.cells { position: fixed; inset: 0; display: grid; grid: auto-flow 32px / repeat(10, 120px) }
      .cells > p { margin: 0; overflow: clip; font: 16px / 24px "DejaVu Sans", sans-serif; font-kerning: none }`,
  });
  await page.evaluate(
    ([json, isPlain]) => {
      const { h, render, ui } = harness;
      const cells = JSON.parse(json).map((text) =>
        h("p", null, isPlain ? text : h(ui.RevealedText, { text })),
      );
      render(h("div", { className: "cells" }, ...cells));
    },
    [JSON.stringify(texts), isPlain],
  );
  return fingerprints(page, ".cells > p");
}

/** Where the browser drew each of these pieces of text. Each is looked for after the one before it. */
export function glyphBoxes(locator, pieces) {
  return locator.evaluate((element, pieces) => {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    let node = walker.nextNode();
    let from = 0;
    return pieces.map((piece) => {
      while (!node.data.includes(piece, from)) [node, from] = [walker.nextNode(), 0];
      const range = new Range();
      range.setStart(node, node.data.indexOf(piece, from));
      from = range.startOffset + piece.length;
      range.setEnd(node, from);
      return range.getBoundingClientRect().toJSON();
    });
  }, pieces);
}

/** The pieces of one line, in the order in which they stand from the left. */
export async function fromTheLeft(locator, pieces) {
  const boxes = await glyphBoxes(locator, pieces);
  return pieces.toSorted((a, b) => boxes[pieces.indexOf(a)].x - boxes[pieces.indexOf(b)].x);
}

/** Whether a person could see this text now: it is drawn, and nothing clips or covers it. */
export async function isOnScreen(locator, text) {
  const [{ x, y, width, height }] = await glyphBoxes(locator, [text]);
  return locator.evaluate(
    (element, points) => points.every((point) => element.contains(document.elementFromPoint(...point))),
    [
      [x + 1, y + height / 2],
      [x + width - 1, y + height / 2],
    ],
  );
}
