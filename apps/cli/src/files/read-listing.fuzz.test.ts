import { canonicalize, NotdefError } from "@notdef/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readListing } from "./read-listing.ts";

const text = fc.string({ unit: "binary", maxLength: 12 });
const tools = fc.array(
  fc.record({
    name: text,
    description: text,
    inputSchema: fc.jsonValue({ maxDepth: 3, stringUnit: "binary" }),
  }),
  { minLength: 1, maxLength: 3 },
);

const layouts = fc.constantFrom(
  (list) => JSON.stringify({ tools: list }, null, 2),
  (list) => JSON.stringify({ jsonrpc: "2.0", id: 1, result: { tools: list } }),
  (list) => JSON.stringify(list, null, "\t"),
  (list) => list.map((tool) => JSON.stringify(tool)).join("\n"),
  (list) =>
    `event: message\n${JSON.stringify({ result: { tools: list } }, null, 1).replace(/(?<=^|\n)/g, "data: ")}\n\n`,
  (list) => `[INFO] ready\n// saved\n${JSON.stringify(list, null, 1).replace(/\n( *[\]}])/g, ",\n$1")}`,
);
const encodings = fc.constantFrom(
  (saved) => Buffer.from(saved),
  (saved) => Buffer.from(`\ufeff${saved.replaceAll("\n", "\r\n")}`),
  (saved) => Buffer.from(`\ufeff${saved}`, "utf16le"),
  (saved) => Buffer.from(`\ufeff${saved}`, "utf16le").swap16(),
);
const files = fc
  .tuple(tools, layouts, encodings)
  .map(([list, lay, encode]) => ({ list, bytes: encode(lay(list)) }));

/** Anything but a reading, or a refusal that is fit to print, fails the test. */
function expectReadingOrRefusal(bytes) {
  try {
    expect(Object.keys(readListing(bytes, "input").listing)).not.toEqual([]);
  } catch (error) {
    expect(error).toBeInstanceOf(NotdefError);
    expect(error.message).not.toMatch(/[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/u);
  }
}

test("every way to save a listing gives what JSON.parse gives for the plain one", () => {
  fc.assert(
    fc.property(files, ({ list, bytes }) => {
      const expected = canonicalize({ tools: JSON.parse(JSON.stringify(list)) });
      expect(canonicalize(readListing(bytes, "input").listing)).toBe(expected);
    }),
  );
});

test("a document that is cut short is never read", () => {
  fc.assert(
    fc.property(tools, encodings, fc.nat(), (list, encode, cut) => {
      const bytes = encode(JSON.stringify({ tools: list }, null, 1));
      expect(() => readListing(bytes.subarray(0, cut % bytes.length), "input")).toThrow(NotdefError);
    }),
  );
});

test("a damaged file is read or refused, and never crashes", () => {
  fc.assert(
    fc.property(files, fc.nat(), fc.nat(8), fc.uint8Array({ maxLength: 4 }), ({ bytes }, at, lost, added) => {
      const offset = at % bytes.length;
      expectReadingOrRefusal(
        Buffer.concat([bytes.subarray(0, offset), added, bytes.subarray(offset + lost)]),
      );
    }),
  );
});

test("so is any run of JSON's own pieces", () => {
  const pieces = fc.constantFrom(
    ...'{ } [ ] , : " \\ // /* */ \n \r data: null 1e999 - "tools" "name" "result" "error" "message" "toString"'.split(
      " ",
    ),
    ...'"jsonrpc" "nextCursor" "instructions" "inputSchema" "__proto__" \u001b \u202e'.split(" "),
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 40 }), (run) =>
      expectReadingOrRefusal(Buffer.from(run.join(""))),
    ),
  );
});

test("and any JSON under the keys that the reader looks at", () => {
  const key = fc.constantFrom(
    ..."tools result error message jsonrpc nextCursor name instructions toString".split(" "),
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.jsonValue({ maxDepth: 0 }),
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(key, tie("value")),
    ),
  }));
  fc.assert(
    fc.property(fc.array(value, { maxLength: 3 }), (values) =>
      expectReadingOrRefusal(Buffer.from(values.map((each) => JSON.stringify(each)).join("\n"))),
    ),
  );
});
