import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { corpus, needsCorpus, readCatalog } from "../../../../scripts/corpus.mjs";
import { inTags, scratch, scriptedServer, tool } from "../testing/command.mjs";

const diff = (before, after) =>
  scratch({ "old.json": before, "new.json": after }).run(["diff", "old.json", "new.json"]);

test("another order of keys, tools or required parameters is no difference", async () => {
  const schema = (...required) => ({ inputSchema: { type: "object", required } });
  const { code, stdout } = await diff(
    [tool("a", schema("x", "y")), tool("b")],
    [tool("b"), tool("a", schema("y", "x"))],
  );
  expect({ code, stdout }).toEqual({ code: 0, stdout: "No difference in 2 tools.\n" });
});

test("changes are shown word by word, serious ones first", async () => {
  const { code, stdout } = await diff(
    [tool("reworded"), tool("hiding"), tool("gone")],
    [
      tool("reworded", { description: "Does two things." }),
      tool("hiding", { description: `Does one thing.${inTags("and more")}` }),
      tool("fresh"),
    ],
  );
  expect(code).toBe(1);
  expect(stdout).toMatch(/^hiding {2}changed, danger\n {2}\/description {2}new concealed text: /);
  expect(stdout).toContain("Does one thing.{+\u27e68 tag: and more\u27e7+}");
  expect(stdout).toContain("Does [-one thing-]{+two things+}.");
  expect(stdout).toContain("Added (1)\n  fresh\n\nRemoved (1)\n  gone\n\n2 changed, 1 added, 1 removed.\n");
});

test("a long report gives one line to an item, but never to a danger, and --full gives all", async () => {
  const many = (more) => Array.from({ length: 40 }, (_, index) => tool(`t${index}`, more(index)));
  const { run } = scratch({
    "old.json": many(() => ({})),
    "new.json": many((index) => ({ title: index === 29 ? inTags("last") : `Title ${index}` })),
  });
  const { stdout } = await run(["diff", "old.json", "new.json"]);
  expect(stdout).toMatch(/^t29 {2}changed, danger\n.*4 tag: last/);
  expect(stdout).toMatch(/^ {2}t7 +\/title$/m);
  expect((await run(["diff", "old.json", "new.json", "--full"])).stdout).toContain("/title  {+Title 7+}");
});

test("a list of values shows the members that came and went", async () => {
  const withEnum = (...values) => [
    tool("a", { inputSchema: { type: "object", properties: { mode: { enum: values } } } }),
  ];
  const { stdout } = await diff(withEnum("read", "list"), withEnum("read", "write", 1));
  expect(stdout).toContain('more values allowed: [-"list"-] {+"write", 1+}');
});

test("tools that a host would block are compared too", async () => {
  const { code, stdout } = await diff([{ name: "a", inputSchema: {} }], [tool("a")]);
  expect(code).toBe(1);
  expect(stdout).toContain("/inputSchema/type");
});

test("a missing page is not a removal", async () => {
  const { code, stdout, stderr } = await diff([tool("a"), tool("b")], {
    tools: [tool("a")],
    nextCursor: "p2",
  });
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr).toContain("partial listing");
});

test("NEW may be a live server", async () => {
  const { run } = scratch({ "old.json": [tool("one", { description: "" })] });
  expect((await run(["diff", "old.json", ...scriptedServer("two-pages")])).stdout).toContain(
    "Added (1)\n  two",
  );
});

describe.skipIf(!corpus)(`real releases${needsCorpus}`, () => {
  const diffCatalogs = async (...names) =>
    (await scratch().run(["diff", ...names.map((name) => join(corpus, "catalogs", name))])).stdout;

  test("the GitHub pair is a short list, with the hint that a hundred tools gained listed once", async () => {
    const stdout = await diffCatalogs("github-mcp-server@569a48d.json", "github-mcp-server@fcdd664.json");
    expect(stdout).toMatch(
      /The same change in 100 items .*\n {2}\/annotations\/idempotentHint {2}\{\+false\+\}/,
    );
    expect(stdout.match(/idempotentHint {2}\{\+false/g)).toHaveLength(1);
    expect(stdout).toMatch(/^ {2}create_repository +default changed: private; 1 small change$/m);
    expect(stdout.split("\n").length).toBeLessThan(80);
  });

  test("the Playwright tools that turned destructive come first", async () => {
    const names = ["playwright-mcp@0.0.41.json", "playwright-mcp@0.0.83.json"];
    const [before, after] = names.map((name) => readCatalog(name).tools);
    const turned = after
      .filter(
        ({ name, annotations }) =>
          annotations.destructiveHint && before.find((old) => old.name === name)?.annotations.readOnlyHint,
      )
      .map(({ name }) => name);
    expect(turned).toHaveLength(4);
    expect((await diffCatalogs(...names)).match(/^\w+/gm).slice(0, 4).sort()).toEqual(turned.sort());
  });
});
