import { expect, test } from "vitest";
import { inTags, scratch, tool } from "../testing/command.mjs";

const listing = {
  instructions: "Be\u200b brief.",
  tools: [tool("a", { description: `Formats.${inTags("and more")}` }), tool("b"), { name: "broken" }],
};

test("concealed text is stripped, and what cannot be delivered is left out with a warning", async () => {
  const { run } = scratch({ "a.json": listing });
  const { code, stdout, stderr } = await run(["clean", "a.json"]);
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toEqual({
    instructions: "Be brief.",
    tools: [tool("a", { description: "Formats." }), tool("b")],
  });
  expect(stderr).toContain("cleaned a /description");
  expect(stderr).toMatch(/left out broken .*Not a valid definition\. .*inputSchema/);
  expect(await run(["clean", "-"], { input: stdout })).toEqual({ code: 0, stdout, stderr: "" });
});

test("--mode replace leaves a mark", async () => {
  const { stdout } = await scratch({ "a.json": listing }).run(["clean", "a.json", "--mode", "replace"]);
  expect(JSON.parse(stdout).tools[0].description).toBe("Formats.\ufffd");
});

test("a partial listing stays partial", async () => {
  const partial = { tools: [tool("a")], nextCursor: "p2" };
  expect(JSON.parse((await scratch({ "a.json": partial }).run(["clean", "a.json"])).stdout)).toEqual(partial);
});
