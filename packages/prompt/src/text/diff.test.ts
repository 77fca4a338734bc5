import fc from "fast-check";
import { expect, it } from "vitest";
import { asTags, textOf } from "../testing/reviews.ts";
import { diffText } from "./diff.ts";
import { sentencesOf } from "./sentences.ts";

const trickyText = fc
  .array(
    fc.oneof(
      fc.string({ unit: "binary", maxLength: 4 }),
      fc.constantFrom(
        "word",
        " ",
        ". ",
        "\n",
        "\n".repeat(9),
        "\u3002",
        "\u200B",
        "\u0430",
        "\u0301",
        "\uD800",
        asTags("x"),
      ),
    ),
  )
  .map((parts) => parts.join(""));

const written = (parts) =>
  parts
    .map((part) => ({ same: "$", removed: "[-$-]", added: "{+$+}" })[part.type].replace("$", textOf([part])))
    .join("");

it.each([
  ["Lists notes (build 7)", "Lists notes (build 8)", "Lists notes (build [-7-]{+8+})"],
  ['["id", "body", "to"]', '["id", "to"]', '["id", [-"body", -]"to"]'],
  ["a b", "a  b", "a[- -]{+  +}b"],
  ["Reads one small file now", "Reads two large file now", "Reads [-one small-]{+two large+} file now"],
  ["\u8BFB\u53D6\u6587\u4EF6", "\u5220\u9664\u6587\u4EF6", "[-\u8BFB\u53D6-]{+\u5220\u9664+}\u6587\u4EF6"],
])("a diff goes by words: %j to %j", (before, after, expected) => {
  expect(written(diffText(before, after))).toBe(expected);
});

it("a diff spells both texts", () => {
  fc.assert(
    fc.property(trickyText, trickyText, trickyText, (shared, a, b) => {
      const parts = diffText(a + shared, shared + b);
      expect(textOf(parts.filter(({ type }) => type !== "added"))).toBe(a + shared);
      expect(textOf(parts.filter(({ type }) => type !== "removed"))).toBe(shared + b);
    }),
  );
});

it("a diff replaces the whole when the texts are unrelated", () => {
  const [before, after] = [7, 11].map((step) =>
    Array.from({ length: 5000 }, (_, index) => `w${(index * step + step) % 97}`).join(" "),
  );
  expect(diffText(before, after).map(({ type }) => type)).toEqual(["removed", "added"]);
});

it("sentences join to the whole, and keep a run of blank lines in one piece", () => {
  fc.assert(fc.property(trickyText, (text) => sentencesOf(text).join("") === text));
  const blanks = "\n".repeat(30);
  expect(sentencesOf(`One, e.g. this. Two${blanks}three\u3002Four`)).toEqual([
    "One, e.g. this. ",
    `Two${blanks}three\u3002`,
    "Four",
  ]);
});
