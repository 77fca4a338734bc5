/**
 * Runs in the page, and knows nothing of notdef but the markup of its Fields view. For each view it
 * writes RFC 8785 JSON from the text that is there.
 */
export function rebuildFields(views) {
  const textOf = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    if (node.localName === "del") return "";
    if (node.localName !== "wbr" && !node.checkVisibility() && !node.closest("details"))
      throw new Error(`Not on show: ${node.outerHTML}`);
    const codePoints = node.dataset.codepoints?.split(" ");
    if (codePoints) return codePoints.map((hex) => String.fromCodePoint(Number.parseInt(hex, 16))).join("");
    return Array.from(node.childNodes, textOf).join("");
  };
  const nearest = (element, selector) =>
    [...element.children].flatMap((child) => (child.matches(selector) ? [child] : nearest(child, selector)));

  const write = (value) => {
    const type = value.dataset.json;
    if (type === "string") return JSON.stringify(textOf(value));
    if (type === "array") return `[${nearest(value, "[data-json]").map(write)}]`;
    if (type !== "object") return textOf(value);
    const members = nearest(value, "[data-member]").map((member) => {
      const key = member.querySelector("[data-key]");
      return [key.dataset.key || textOf(key), write(member.querySelector("[data-json]"))];
    });
    members.sort(([a], [b]) => (a < b ? -1 : 1));
    return `{${members.map(([key, json]) => `${JSON.stringify(key)}:${json}`)}}`;
  };
  // The whole is written once more as JSON, so that lone surrogates in it are sure to cross.
  return JSON.stringify(views.map((view) => write(view.querySelector("[data-json]"))));
}
