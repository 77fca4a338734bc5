import { createReview } from "@notdef/core";
import { ApprovalDialog } from "@notdef/react";
import "@notdef/react/styles.css";
import { createElement } from "react";
import { createRoot } from "react-dom/client";

const reviews = new Map();
const nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));
// A task queued during a frame runs once that frame has been painted.
const afterPaint = () => new Promise((resolve) => setTimeout(resolve));

window.prepare = (name, tools) => {
  reviews.set(
    name,
    JSON.stringify(createReview({ server: { origin: "https://bench.example/mcp" }, listing: { tools } })),
  );
};

/** From handing React a review to the first frame that shows its first group or item. */
window.paint = async (name) => {
  const review = JSON.parse(reviews.get(name));
  const root = createRoot(document.body.appendChild(document.createElement("div")));
  await nextFrame();
  await afterPaint();
  const start = performance.now();
  root.render(createElement(ApprovalDialog, { review, onDecide() {} }));
  do await nextFrame();
  while (!document.querySelector("[data-anchor]"));
  await afterPaint();
  const ms = performance.now() - start;
  root.unmount();
  return { ms };
};
