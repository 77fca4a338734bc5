import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, it } from "vitest";

const script = fileURLToPath(new URL("testing/abuse.mjs", import.meta.url));

// Each input is so large that work in the square of its size would not end, or would not fit the heap.
it.each([
  ["100,000 levels", ["too-large", "new"]],
  ["a cyclic object", ["invalid", "new"]],
  ["a value that shares its parts exponentially", ["too-large", "new"]],
  ["one huge tool", ["too-large", "new"]],
  ["a tool that is over the limit only in bytes", ["too-large", "new"]],
  ["10,001 tools", "too-large"],
  ["a listing over 32 MiB", "too-large"],
  ["a listing of empty objects", "too-large"],
  ["a fan of references", ["new", "new"]],
  ["a long cycle of references", ["new", "new"]],
  ["too many findings in one tool", ["too-large", "new"]],
  ["many findings under a long key", ["too-large", "new"]],
  ["many uses of a long parameter name", ["new", "new"]],
  ["text that each cleaning conceals anew", ["new", "new"]],
  ["many findings far down", ["new", "new"]],
  ["a run of blanks", ["new", "new"]],
  ["a run of marks", ["new", "new"]],
  ["a run of joiners", ["new", "new"]],
  ["joined emoji without end", ["new", "new"]],
  ["mixed directions", ["new", "new"]],
  ["one word of lookalikes", ["new", "new"]],
  ["terminal escapes", ["new", "new"]],
  ["one endless sentence of orders", ["new", "new"]],
  ["wide tools whose parameters are all renamed", Array(32).fill("new")],
  ["a listing of very short sentences", Array(9).fill("new")],
  ["a listing of ten million different words", Array(32).fill("new")],
  ["a listing full of hidden fields", "too-large"],
  ["a listing full of hidden characters", "too-large"],
])("under a 512 MB heap, answers %s", async (name, outcome) => {
  const { stdout } = await promisify(execFile)(process.execPath, ["--max-old-space-size=512", script, name]);
  expect(JSON.parse(stdout)).toEqual(outcome);
});
