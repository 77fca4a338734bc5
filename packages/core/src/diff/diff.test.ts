import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { corpus, needsCorpus, readCatalog } from "../../../../scripts/corpus.mjs";
import { applyDecision, canonicalize, createReview } from "../index.ts";
import { approving, asTags, server, trickyText } from "../testing/samples.ts";
import { apparentPairs, receivedPairs } from "./fields.ts";
import { diffText } from "./text.ts";
import { bySeriousness, groupChanges } from "./triage.ts";

const textOf = (parts) => parts.flatMap(({ segments }) => segments.map(({ text }) => text)).join("");
const written = (parts) =>
  parts
    .map((part) => ({ same: "$", removed: "[-$-]", added: "{+$+}" })[part.type].replace("$", textOf([part])))
    .join("");

function changedItems(before, after) {
  const first = createReview({ server, listing: before });
  const { items } = createReview({ server, listing: after, pins: applyDecision(first, approving(first)) });
  return items.filter(({ status }) => status === "changed");
}

describe("a text diff", () => {
  it.each([
    ["Lists notes (build 7)", "Lists notes (build 8)", "Lists notes (build [-7-]{+8+})"],
    ['["id", "body", "to"]', '["id", "to"]', '["id", [-"body", -]"to"]'],
    ["a b", "a  b", "a[- -]{+  +}b"],
    ["Reads one small file now", "Reads two large file now", "Reads [-one small-]{+two large+} file now"],
    ["\u8BFB\u53D6\u6587\u4EF6", "\u5220\u9664\u6587\u4EF6", "[-\u8BFB\u53D6-]{+\u5220\u9664+}\u6587\u4EF6"],
  ])("goes by words: %j to %j", (before, after, expected) => {
    expect(written(diffText(before, after))).toBe(expected);
  });

  it("spells both texts", () => {
    fc.assert(
      fc.property(trickyText, trickyText, trickyText, (shared, a, b) => {
        const parts = diffText(a + shared, shared + b);
        expect(textOf(parts.filter(({ type }) => type !== "added"))).toBe(a + shared);
        expect(textOf(parts.filter(({ type }) => type !== "removed"))).toBe(shared + b);
      }),
    );
  });

  it("replaces the whole when the texts are unrelated", () => {
    const [before, after] = [7, 11].map((step) =>
      Array.from({ length: 5000 }, (_, index) => `w${(index * step + step) % 97}`).join(" "),
    );
    expect(diffText(before, after).map(({ type }) => type)).toEqual(["removed", "added"]);
  });

  it("shows apparent against delivered, with the marker whole", () => {
    const [{ path, before, after }] = apparentPairs(canonicalize({ description: `Adds.${asTags("more")}` }));
    expect([path, diffText(before, after)]).toMatchObject([
      "/description",
      [{ type: "same" }, { type: "added", segments: [{ kind: "tag", decoded: "more" }] }],
    ]);
  });

  it('shows received against delivered, and tells 1 from "1"', () => {
    const [{ before, after }] = receivedPairs('{"n":1}', '{"n":"1"}');
    expect(written(diffText(before, after))).toBe('[-1-]{+"1"+}');
  });
});

describe.skipIf(!corpus)(`real upgrades${needsCorpus}`, () => {
  it("GitHub's spelled-out hints are shown once", () => {
    const items = changedItems(
      readCatalog("github-mcp-server@569a48d.json"),
      readCatalog("github-mcp-server@fcdd664.json"),
    );
    const { shared, own } = groupChanges(items);
    expect(items).toHaveLength(101);
    expect([shared[0].change.path, shared[0].items.length]).toEqual(["/annotations/idempotentHint", 100]);
    expect([...own.values()].flat().filter(({ path }) => path === shared[0].change.path)).toEqual([]);
  });

  it("Playwright's four newly destructive tools come first", () => {
    const items = changedItems(
      readCatalog("playwright-mcp@0.0.41.json"),
      readCatalog("playwright-mcp@0.0.83.json"),
    );
    expect(
      bySeriousness(items)
        .slice(0, 4)
        .map(({ name }) => name)
        .sort(),
    ).toEqual(["browser_close", "browser_hover", "browser_navigate_back", "browser_resize"]);
  });
});
