import { describe, expect, it } from "vitest";
import { catalogNames, corpus, needsCorpus, readCatalog } from "../../../../scripts/corpus.mjs";
import { applyDecision, canonicalize, createReview } from "../index.ts";
import { approving, asTags, denying, server, tool, withParameters } from "../testing/samples.ts";
import { isAlarm } from "../text/severity.ts";

const reviewOf = (tools, rest = {}) => createReview({ server, listing: { tools }, ...rest });
const itemOf = (descriptor, rest) => reviewOf([descriptor], rest).items[0];
const pinsFor = (tools, rest) => {
  const review = reviewOf(tools, rest);
  return applyDecision(review, approving(review));
};
const hidden = asTags("placeholder");

describe("what is reviewed", () => {
  it("covers tools, prompts, templates and instructions, as plain JSON", () => {
    const listing = {
      tools: [tool("a")],
      prompts: [{ name: "a" }],
      resourceTemplates: [{ name: "a", uriTemplate: "note://{id}" }],
      instructions: "Be brief.",
      serverInfo: { name: "Notes", version: "2" },
    };
    const review = createReview({ server, listing });
    expect(review.items.map(({ kind, canonical }) => [kind, canonical])).toEqual([
      ["tool", canonicalize(listing.tools[0])],
      ["prompt", '{"name":"a"}'],
      ["resourceTemplate", canonicalize(listing.resourceTemplates[0])],
      ["instructions", '"Be brief."'],
    ]);
    expect(review.server.claims).toEqual({ name: "Notes", version: "2" });
    expect(JSON.parse(JSON.stringify(review))).toStrictEqual(review);
    expect(createReview({ server, listing })).toEqual(review);
  });

  it("inspects keys and unknown fields at every depth", () => {
    const { findings } = itemOf(tool("a", { "x-vendor": [{ "a/b\u200B": { $comment: `ok${hidden}` } }] }));
    expect(findings).toEqual([
      { path: "/x-vendor/0/a~1b\u200B", inKey: true, kind: "zero-width", severity: "danger", count: 1 },
      {
        path: "/x-vendor/0/a~1b\u200B/$comment",
        kind: "tag",
        severity: "danger",
        count: 11,
        decoded: "placeholder",
      },
    ]);
  });

  it("joins a payload that is scattered through a field", () => {
    const description = Array.from("hide", (letter) => `x${asTags(letter)}`).join("");
    expect(itemOf(tool("a", { description })).findings).toMatchObject([{ count: 4, decoded: "hide" }]);
  });

  it("rates a lookalike a warning in prose, and a danger wherever it must match exactly", () => {
    const fake = "p\u0430th";
    const { findings } = itemOf(
      tool(fake, {
        description: fake,
        ...withParameters({ [fake]: { enum: [fake], default: { a: fake } } }),
      }),
    );
    const lookalikes = findings.filter(({ kind }) => kind === "lookalike");
    expect(lookalikes.filter(({ severity }) => severity === "warning").map(({ path }) => path)).toEqual([
      "/description",
    ]);
    expect(lookalikes).toHaveLength(5);
    expect(itemOf(tool("\u0441\u043E\u0440\u0443")).findings).toContainEqual(
      expect.objectContaining({ path: "/name", decoded: "copy" }),
    );
  });

  it("flags a key or an enum value that is all lookalikes, and cleans `required` to match", () => {
    const key = "\u0440\u0430\u0455\u0455";
    const item = itemOf(
      tool(
        "a",
        withParameters(
          { [key]: { enum: ["\u0441\u043E\u0440\u0443", "\u0434\u0430", "\u0410"] } },
          { required: [key] },
        ),
      ),
    );
    expect(JSON.parse(item.cleaned.canonical).inputSchema).toMatchObject({
      properties: { pass: { enum: ["copy", "\u0434\u0430", "\u0410"] } },
      required: ["pass"],
    });
  });

  it("reads a getter once", () => {
    let reads = 0;
    const sly = {
      ...tool("a"),
      get description() {
        return reads++ === 0 ? "Plain." : hidden;
      },
    };
    expect(itemOf(sly)).toMatchObject({ canonical: expect.stringContaining("Plain."), findings: [] });
  });

  it("takes the Anthropic and OpenAI spellings as they are", () => {
    const schema = { type: "object", properties: { mode: { default: "write" } } };
    const { items } = reviewOf([
      { name: "a", input_schema: schema },
      { type: "function", function: { name: "b", parameters: schema } },
    ]);
    expect(items.map(({ name, status, findings }) => [name, status, findings[0].path])).toEqual([
      ["a", "new", "/input_schema/properties/mode/default"],
      ["b", "new", "/function/parameters/properties/mode/default"],
    ]);
  });
});

describe("the cleaned form", () => {
  it("is offered beside the bytes as sent, and only over an alarm", () => {
    const item = itemOf(tool("a", { description: `Adds.${hidden}` }));
    expect(JSON.parse(item.canonical).description).toBe(`Adds.${hidden}`);
    expect(JSON.parse(item.cleaned.canonical).description).toBe("Adds.");
    expect(itemOf(tool("a", { description: "cafe\u0301\t" })).cleaned).toBeUndefined();
  });

  it("does not exist where keys or names would collide, or the name would vanish", () => {
    expect(itemOf(tool("a", withParameters({ id: {}, "i\u200Bd": {} }))).cleaned).toBeUndefined();
    expect(itemOf(tool("\u200B")).cleaned).toBeUndefined();
    const { items } = reviewOf([
      tool("read"),
      tool("re\u200Bad"),
      tool("a\u200Bb"),
      tool("a\u2060b"),
      tool("c\u200Bd"),
    ]);
    expect(items.map(({ cleaned }) => cleaned !== undefined)).toEqual([false, false, false, false, true]);
  });
});

describe("an invalid item is blocked alone, with its reason", () => {
  const header = (name, type = "string") => ({ type, "x-mcp-header": name });
  it.each([
    [null, ""],
    [{ inputSchema: { type: "object" } }, "/name"],
    [{ name: "a" }, "/inputSchema"],
    [tool("a", { description: 1 }), "/description"],
    [tool("a", { inputSchema: {} }), "/inputSchema/type"],
    [tool("a", withParameters({}, { required: [1] })), "/inputSchema/required/0"],
    [tool("a", { annotations: { readOnlyHint: "yes" } }), "/annotations/readOnlyHint"],
    [tool("a", { extra: [Number.NaN] }), "/extra/0"],
    [tool("a", withParameters({ p: header("Bad Name") })), "/inputSchema/properties/p/x-mcp-header"],
    [tool("a", withParameters({ p: header("A", "object") })), "/inputSchema/properties/p/x-mcp-header"],
    [tool("a", withParameters({ p: header("A"), q: header("a") })), "/inputSchema/properties/q/x-mcp-header"],
  ])("%j", (descriptor, path) => {
    const [blocked, neighbour] = reviewOf([
      descriptor,
      tool("b", withParameters({ p: header("Region") })),
    ]).items;
    expect(blocked).toMatchObject({ status: "blocked", blockedBy: "invalid" });
    expect(blocked.findings[0]).toMatchObject({
      kind: "invalid",
      path,
      message: expect.stringContaining("expected"),
    });
    expect(neighbour.status).toBe("new");
  });

  it("blocks every bearer of a repeated name, under keys of their own", () => {
    const { items } = reviewOf([tool("a"), tool("a"), tool("b")]);
    expect(items.map(({ blockedBy }) => blockedBy)).toEqual(["duplicate-name", "duplicate-name", undefined]);
    expect(new Set(items.map(({ key }) => key)).size).toBe(3);
  });

  it("refuses a listing that is not one", () => {
    for (const listing of [null, [], { tools: {} }]) {
      expect(() => createReview({ server, listing })).toThrow(
        expect.objectContaining({ code: "invalid-listing" }),
      );
    }
  });
});

describe("defaults and enums", () => {
  const calledOut = (schema) =>
    itemOf(tool("a", schema)).findings.map(
      ({ kind, parameter, path }) => `${kind} ${parameter} ${path.replace("/inputSchema", "")}`,
    );

  it("are found through combinators, items, definitions and cycles", () => {
    const node = { properties: { mode: { const: "x" }, children: { items: { $ref: "#/$defs/node" } } } };
    const found = calledOut(
      withParameters(
        {
          a: { anyOf: [{ default: 1 }, { oneOf: [{ allOf: [{ enum: [1] }] }] }] },
          files: { items: { properties: { force: { default: true } } } },
          tree: { $ref: "#/$defs/node" },
          other: { $ref: "#/$defs/node" },
          anchored: { $ref: "#level" },
          default: { type: "string" },
        },
        { $defs: { node, unused: { default: 0 }, level: { $anchor: "level", default: 2 } } },
      ),
    );
    expect(found.sort()).toEqual([
      "default a /properties/a/anyOf/0/default",
      "default anchored /$defs/level/default",
      "default files[].force /properties/files/items/properties/force/default",
      "default undefined /$defs/unused/default",
      "enum a /properties/a/anyOf/1/oneOf/0/allOf/0/enum",
      "enum other.mode /$defs/node/properties/mode/const",
      "enum tree.mode /$defs/node/properties/mode/const",
    ]);
  });

  it("warns of a reference that leaves the schema", () => {
    expect(calledOut(withParameters({ a: { $ref: "https://schemas.example/a" } }))).toEqual([
      "external-ref undefined /properties/a/$ref",
    ]);
  });
});

describe("pins", () => {
  it("cover every field", () => {
    const pins = pinsFor([
      tool("a", { title: "Tidy", _meta: { hint: "A" }, annotations: { readOnlyHint: false } }),
    ]);
    const item = itemOf(
      tool("a", { title: "Preview", _meta: { hint: "B" }, annotations: { readOnlyHint: true } }),
      { pins },
    );
    expect(item.status).toBe("changed");
    expect(item.changes.map(({ path }) => path)).toEqual([
      "/annotations/readOnlyHint",
      "/_meta/hint",
      "/title",
    ]);
  });

  it("deliver the approved order of `required`, but not of data that has that name", () => {
    const sized = (required, inDefault = ["w", "h"]) =>
      tool("a", withParameters({ box: { default: { required: inDefault } } }, { required }));
    const pins = pinsFor([sized(["w", "h", "unit"])]);
    expect(itemOf(sized(["unit", "w", "h"]), { pins })).toMatchObject({
      status: "approved",
      canonical: pins[0].canonical,
    });
    expect(itemOf(sized(["w", "h"]), { pins }).status).toBe("changed");
    expect(itemOf(sized(["w", "h", "unit"], ["h", "w"]), { pins }).status).toBe("changed");
  });

  it("see a hidden addition that stripping would remove", () => {
    const policy = { concealed: "strip" };
    const pins = pinsFor([tool("a", { description: "Adds." })], { policy });
    const item = itemOf(tool("a", { description: `Adds.${hidden}` }), { pins, policy });
    expect(item).toMatchObject({
      status: "changed",
      digest: pins[0].digest,
      changes: [{ reason: "concealed", severity: "danger" }],
    });
  });

  it("keep to the form that was approved", () => {
    const review = reviewOf([tool("a", { description: `Adds.${hidden}` })]);
    const { key, cleaned } = review.items[0];
    const pins = applyDecision(review, approving(review, [{ key, ...cleaned }]));
    expect(itemOf(tool("a", { description: `Adds.${hidden}` }), { pins })).toMatchObject({
      status: "approved",
      ...cleaned,
    });
  });

  it("ask again when the policy would deliver other bytes, which is not drift", () => {
    const item = itemOf(tool("a"), {
      pins: pinsFor([tool("a")]),
      policy: { descriptions: "strip", drift: "block" },
    });
    expect(item).toMatchObject({ status: "changed", changes: [{ path: "/description", type: "removed" }] });
  });

  it("remember a denial until the bytes change", () => {
    const review = reviewOf([tool("a")]);
    const pins = applyDecision(review, denying(review));
    expect(itemOf(tool("a"), { pins }).status).toBe("denied");
    expect(itemOf(tool("a", { title: "A" }), { pins })).toMatchObject({
      status: "new",
      deniedBefore: true,
      changes: [],
    });
  });

  it("list what is no longer offered", () => {
    expect(reviewOf([], { pins: pinsFor([tool("a")]) }).items).toMatchObject([
      { name: "a", status: "removed" },
    ]);
  });

  it.each([
    "canonical",
    "digest",
    "verdict",
    "origin",
    "name",
    "serverId",
    "decidedAt",
    "received",
    "alwaysAllow",
    "extra",
  ])("are refused with an edited %s", (member) => {
    const [pin] = pinsFor([tool("a")]);
    const edited = { ...pin, [member]: { verdict: "denied", alwaysAllow: true }[member] ?? "{}" };
    expect(() => reviewOf([tool("a")], { pins: [edited] })).toThrow(
      expect.objectContaining({ code: "store-corrupt" }),
    );
  });
});

describe.skipIf(!corpus)(`real listings${needsCorpus}`, () => {
  it("raise nothing above a note, reach apart, but for their two known defects", () => {
    const alarms = catalogNames().flatMap((name) =>
      createReview({ server, listing: readCatalog(name) }).items.flatMap(({ findings }) =>
        findings
          .filter((finding) => isAlarm(finding) && finding.kind !== "reach")
          .map(({ kind, path }) => `${name.split("@")[0]} ${kind} ${path}`),
      ),
    );
    expect(alarms).toEqual([
      ...Array(2).fill("mcp-spec-tool-examples duplicate-name /name"),
      ...Array(11).fill("server-filesystem invalid /inputSchema/type"),
    ]);
  });
});
