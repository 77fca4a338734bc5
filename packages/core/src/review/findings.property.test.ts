import fc from "fast-check";
import { expect, it } from "vitest";
import { inspectJson } from "../findings/inspect.ts";
import { CUES } from "../findings/wording.ts";
import { canonicalize } from "../json/canonicalize.ts";
import { trickyText } from "../testing/samples.ts";
import { findAll } from "./findings.ts";

// These hold the quick tests, which let most tools skip the walk, to what the walk would find.

const findingsIn = (description) =>
  findAll("prompt", { description }, canonicalize({ description })).filter(({ kind }) => kind !== "reach");

it("no marked text is skipped", () => {
  const blanks = fc.string({
    unit: fc.constantFrom(" ", "\n", "\\", "n", '"', "\b", "\x7f", " ".repeat(20)),
    size: "medium",
  });
  fc.assert(
    fc.property(fc.oneof(trickyText, blanks), (description) => {
      expect(findingsIn(description)).toEqual(inspectJson({ description }));
    }),
  );
});

it("no cue is skipped", () => {
  const cue = fc.stringMatching(
    new RegExp(`^(?:${CUES.source.replace(/\\[bB]|\(\?!\[a-z\]\)/g, "").replace("\\u2019", "\u2019")})$`),
  );
  fc.assert(
    fc.property(cue, fc.boolean(), (text, isUpperCase) => {
      const description = isUpperCase ? text.toUpperCase() : text;
      expect(findingsIn(description).map(({ match }) => match)).toEqual(description.match(CUES) ?? []);
    }),
  );
});
