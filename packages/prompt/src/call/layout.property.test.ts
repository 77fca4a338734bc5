import fc from "fast-check";
import { expect, test } from "vitest";
import { pairsIn } from "./pairs.ts";
import { recordOf } from "./record.ts";
import { asking, bare, hidden, mail } from "./testing/calls.ts";

const stateOf = async (...call) => (await asking(...call)).prompt.state();

test("a call shows its tool's words, its required arguments first, enum choices and defaults", async () => {
  expect(await stateOf({ ...mail, priority: "low" })).toMatchObject({
    description: { text: "Sends a message from your account." },
    claims: ["writes", "openWorld"],
    rows: [
      { name: "to" },
      { name: "subject" },
      { name: "priority", options: [{ value: "low" }, { value: "high" }] },
    ],
    defaults: [{ path: "/copy", value: true }],
  });
});

test("a long value folds and says how much it holds", async () => {
  const body = "\u{1F600} word ".repeat(300);
  const [list, text] = (await stateOf({ text: body, list: Array(30).fill(1) }, { tools: [bare] })).rows;
  expect(body.startsWith(text.fold.preview)).toBe(true);
  expect([...text.fold.preview].length + text.fold.characters).toBe([...body].length);
  expect(list.fold).toMatchObject({ entries: 30, characters: 61 });
});

test("a fold never hides a finding, wherever it is", async () => {
  const filler = fc.nat(400).map((count) => "word ".repeat(count));
  const place = fc.constantFrom(
    (text) => text,
    (text) => [{ deep: text }],
    (text) => ({ [text]: 1 }),
  );
  await fc.assert(
    fc.asyncProperty(filler, filler, place, async (before, after, put) => {
      const secret = hidden("placeholder");
      const [{ fold }] = (await stateOf({ value: put(`${before}${secret}${after}`) }, { tools: [bare] }))
        .rows;
      if (fold) expect([fold.preview, ...fold.excerpts].join()).toContain(secret);
    }),
    { numRuns: 60 },
  );
});

test("a pair is found under its usual names, at any depth", () => {
  const given = {
    old_string: "a",
    new_string: "b",
    edits: [
      { oldText: "c", newText: "" },
      { oldText: "d", newText: "d" },
      { search: "e", replace: "f" },
    ],
    folder: "g",
    fnewer: "h",
  };
  expect(pairsIn(given).map(({ path, before, after }) => [path, before, after])).toEqual([
    ["", "a", "b"],
    ["/edits/0", "c", ""],
    ["/edits/2", "e", "f"],
  ]);
});

test("a record shows what was sent, and nothing where that is not known", async () => {
  const { request } = await asking(mail);
  expect(recordOf(request, { choice: "once" }).gist).toBe(mail.to);
  expect(recordOf(request, { choice: "edited", arguments: { ...mail, to: "b@mail.example" } }).gist).toBe(
    "b@mail.example",
  );
  expect(recordOf(request, { choice: "edited" })).toEqual({ rows: [] });
});
