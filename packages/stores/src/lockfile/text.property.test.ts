import fc from "fast-check";
import { expect, test } from "vitest";
import { byId, decide, tool, variedPins } from "../testing/pins.ts";
import { formatLockfile, parseLockfile } from "./text.ts";

const unit = fc.oneof(
  fc.constantFrom(...'"\\{}[],: \n'),
  fc.nat(0xffff).map((code) => String.fromCharCode(code)),
);
const key = fc.oneof(fc.string({ unit }), fc.nat(20).map(String), fc.constant("__proto__"));

const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 4 },
    fc.string({ unit }),
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.constantFrom(null, true, false),
    fc.array(tie("json"), { maxLength: 4 }),
    fc.array(fc.tuple(key, tie("json")), { maxLength: 4 }).map(Object.fromEntries),
  ),
}));

test("any descriptor comes back as the same bytes, from a file of printable ASCII", () => {
  fc.assert(
    fc.property(json, (value) => {
      const pins = decide({ tools: [{ ...tool("any"), _meta: { value } }] });
      expect(pins).toHaveLength(1);
      const text = formatLockfile(pins);
      expect(text).toMatch(/^[ -~\n]+$/);
      expect(parseLockfile(text)).toEqual(pins);
    }),
  );
});

test("a small edit is refused, or changes no pin", () => {
  const pins = variedPins();
  const text = formatLockfile(pins);
  fc.assert(
    fc.property(fc.nat(text.length), fc.nat(3), fc.string({ maxLength: 3 }), (at, removed, added) => {
      let read = [];
      try {
        read = parseLockfile(text.slice(0, at) + added + text.slice(at + removed));
      } catch (error) {
        expect(["store-corrupt", "store-newer"]).toContain(error.code);
        return;
      }
      expect(byId(read)).toEqual(byId(pins));
    }),
  );
});
