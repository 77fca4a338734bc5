import { expect, test } from "vitest";
import { schemaFaults } from "./schema-check.ts";

const of = (properties, rest) => ({ type: "object", properties, ...rest });
const UNCHECKED = [{ path: "", keyword: "unchecked" }];

test("each fault names its place and its keyword", () => {
  const schema = of(
    { "a/b \u00E9": { minLength: 2 }, list: { items: { enum: [1] } }, when: { format: "date" } },
    { required: ["x/y"] },
  );
  expect(schemaFaults(schema, { "a/b \u00E9": "a", list: [1, 2], when: "2030-02-30" })).toEqual([
    { path: "/x~1y", keyword: "required" },
    { path: "/a~1b \u00E9", keyword: "minLength" },
    { path: "/list/1", keyword: "enum" },
    { path: "/when", keyword: "format" },
  ]);
});

test("the schema is left as it was, and may be frozen or a boolean", () => {
  const schema = Object.freeze(of(Object.freeze({})));
  expect([schemaFaults(schema, {}), schemaFaults(true, 1)]).toEqual([[], []]);
  expect(schemaFaults(false, 1)).toHaveLength(1);
});

test("a parameter may be named as a keyword is", () => {
  const schema = of({
    pattern: { type: "string" },
    format: { type: "string" },
    patternProperties: { type: "string" },
  });
  expect(
    schemaFaults(schema, { pattern: 1, format: 1, patternProperties: "a" }).map(({ path }) => path),
  ).toEqual(["/pattern", "/format"]);
});

test.each([
  ["^[a-z]+$", "abc", "aB"],
  ["^\\d{4}-\\d{2}$", "2030-01", "2030-1"],
  ["^(draft|final)_\\w*\\.md$", "final_one.md", "other.md"],
  ["^[a-z0-9]+(?:-[a-z0-9]+)*$", "a-fairly-long-name-for-a-branch", "a-fairly-long-name-for--a-branch"],
  ["^([a-z0-9-]+\\.)+[a-z]{2,}$", "www.some-long-name.example", "www.some-long-name..example"],
  ["^[\\w-.]+$", "a-b.c", "a b"],
])("the pattern %s is checked", (pattern, good, bad) => {
  const faults = (name) => schemaFaults(of({ name: { pattern } }), { name, body: "a".repeat(100_000) });
  expect([faults(good), faults(bad)]).toEqual([[], [{ path: "/name", keyword: "pattern" }]]);
});

// Each of these would outlast the test's timeout if it were run.
const LONG = `${"a".repeat(5000)}!`;

test.each([
  "^(a+)+$",
  "^(a|a)*$",
  "^(a|aa){1,5000}$",
  "(.*)(.*)(.*)(.*)(.*)x",
  "^(?=(a*)*b)",
  "^((((){999}){999}){999}){999}b",
])("the pattern %s does not hang", (pattern) => {
  for (const schema of [
    { pattern },
    { pattern: [pattern] },
    { $ref: "#/odd/place", odd: { place: { pattern } } },
  ])
    expect(schemaFaults(schema, LONG)).toBeInstanceOf(Array);
  expect(schemaFaults({ patternProperties: { [pattern]: true } }, { [LONG]: 1 })).toBeInstanceOf(Array);
});

test("nor does a format whose test backtracks", () => {
  expect(schemaFaults({ format: "url" }, `http://${LONG}`)).toEqual([]);
});

test("a reference that is remote, loops or fans out is not followed", () => {
  const level = (depth) => ({ allOf: Array(4).fill({ $ref: `#/$defs/${depth + 1}` }) });
  const $defs = Object.fromEntries(
    Array.from({ length: 41 }, (_, depth) => [depth, depth < 40 ? level(depth) : true]),
  );
  for (const schema of [
    { $ref: "https://schemas.example/a.json" },
    { $ref: "#" },
    { $ref: "#/$defs/0", $defs },
    { enum: 7 },
  ])
    expect(schemaFaults(schema, 1)).toEqual(UNCHECKED);
});

test("a large honest value is within the budget", () => {
  const schema = of({
    rows: { type: "array", items: of({ id: { type: "integer" }, text: { type: "string", maxLength: 9 } }) },
  });
  expect(
    schemaFaults(schema, { rows: Array.from({ length: 2000 }, (_, id) => ({ id, text: "a" })) }),
  ).toEqual([]);
});
