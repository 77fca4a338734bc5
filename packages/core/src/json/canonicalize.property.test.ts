import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { expect, it } from "vitest";
import { trickyText } from "../testing/samples.ts";
import { canonicalize } from "./canonicalize.ts";
import { digestOf } from "./digest.ts";

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const json = fc
  .oneof(fc.jsonValue(), fc.dictionary(trickyText, fc.oneof(trickyText, fc.jsonValue({ maxDepth: 1 }))))
  .map(throughJson);

it("loses nothing: the UTF-8 of the canonical text parses back to the value", () => {
  fc.assert(
    fc.property(json, (value) => {
      expect(isDeepStrictEqual(JSON.parse(Buffer.from(canonicalize(value)).toString()), value)).toBe(true);
    }),
  );
});

it("gives different values different digests, however alike they look", () => {
  const alike = fc
    .letrec((tie) => ({
      value: fc.oneof(
        fc.constantFrom(1, "1", null, "null", "", "\u00E9", "e\u0301", "\uD800", "\uFFFD", "a", "a\u200B"),
        fc.array(tie("value"), { maxLength: 1 }),
        fc.dictionary(fc.constantFrom("0", "", "__proto__"), tie("value"), { maxKeys: 1 }),
      ),
    }))
    .value.map(throughJson);
  fc.assert(
    fc.property(alike, alike, (a, b) => {
      expect(digestOf(canonicalize(a)) === digestOf(canonicalize(b))).toBe(isDeepStrictEqual(a, b));
    }),
  );
});
