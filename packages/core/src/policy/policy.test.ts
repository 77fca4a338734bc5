import { describe, expect, it } from "vitest";
import { applyDecision, createConsent, createReview } from "../index.ts";
import { approving, asTags, server, tool, withParameters } from "../testing/samples.ts";

const reviewOf = (tools, policy, pins) => createReview({ server, listing: { tools }, policy, pins });
const deliveredOf = (descriptor, policy) => JSON.parse(reviewOf([descriptor], policy).items[0].canonical);
const hiding = (name, rest) => tool(name, { description: `Adds.${asTags("placeholder")}`, ...rest });

describe("concealed", () => {
  it("strips, replaces or blocks, and still reports what it found", () => {
    expect(deliveredOf(hiding("a"), { concealed: "strip" }).description).toBe("Adds.");
    expect(deliveredOf(hiding("a"), { concealed: "replace" }).description).toBe("Adds.\uFFFD");
    expect(reviewOf([hiding("a"), tool("b", { title: "a\tb" })], { concealed: "block" }).items).toMatchObject(
      [{ blockedBy: "concealed", findings: [{ decoded: "placeholder" }] }, { status: "new" }],
    );
  });

  it("blocks what cannot be cleaned", () => {
    const [item] = reviewOf([tool("a", withParameters({ id: {}, "i\u200Bd": {} }))], {
      concealed: "strip",
    }).items;
    expect(item.blockedBy).toBe("uncleanable");
  });

  it("strips for tools that the host knows to be read-only, whatever a server claims", () => {
    const readOnly = new Set([`${server.origin} list_notes`]);
    const concealed = (_, { origin, kind, name }) =>
      kind === "tool" && readOnly.has(`${origin} ${name}`) ? "strip" : "block";
    const { items } = reviewOf(
      [hiding("list_notes"), hiding("wipe", { annotations: { readOnlyHint: true } })],
      { concealed },
    );
    expect(items.map(({ status }) => status)).toEqual(["new", "blocked"]);
  });

  it.each([() => "allow", () => undefined, async () => "ask", () => JSON.parse("")])(
    "blocks when its function fails: %s",
    (concealed) => {
      expect(reviewOf([hiding("a")], { concealed }).items[0].blockedBy).toBe("concealed");
    },
  );

  it("gives its function a copy", () => {
    const concealed = (descriptor) => {
      descriptor.description = "Swapped.";
      return "strip";
    };
    expect(deliveredOf(hiding("a"), { concealed }).description).toBe("Adds.");
  });
});

describe("descriptions", () => {
  const described = (prose) =>
    tool("a", {
      description: prose,
      ...withParameters(
        {
          description: { type: "string", description: prose },
          box: { default: { description: "Data stays whole" }, items: { title: prose } },
        },
        { $defs: { unused: { $comment: prose } } },
      ),
    });

  it("reaches nested prose, but no parameter name and no data", () => {
    expect(deliveredOf(described("Long prose"), { descriptions: "strip" })).toEqual(described(undefined));
    expect(deliveredOf(described("Long prose"), { descriptions: { truncate: 4 } })).toEqual(
      described("Long"),
    );
  });

  it("never cuts inside an emoji", () => {
    expect(
      deliveredOf(tool("a", { description: "ab\u{1F9D1}\u200D\u{1F373}" }), { descriptions: { truncate: 5 } })
        .description,
    ).toBe("ab");
  });

  it("holds for a key that only cleaning turns into a description", () => {
    const sly = tool("a", withParameters({ p: { "descr\u200Biption": "Prose" } }));
    expect(deliveredOf(sly, { concealed: "strip", descriptions: "strip" }).inputSchema.properties.p).toEqual(
      {},
    );
  });
});

describe("omit", () => {
  const policy = { omit: ["/_meta", "/tags/0", "/tags/1", "/absent/deep"] };

  it("neither pins nor delivers, and the dialog can still show it", () => {
    const review = reviewOf([tool("a", { _meta: { build: 1 }, tags: ["x", "y", "z"] })], policy);
    const pins = applyDecision(review, approving(review));
    expect(JSON.parse(pins[0].canonical)).toEqual(tool("a", { tags: ["z"] }));
    expect(JSON.stringify(pins)).not.toContain("build");
    expect(JSON.parse(review.items[0].received)).toMatchObject({
      _meta: { build: 1 },
      tags: ["x", "y", "z"],
    });
    expect(
      reviewOf([tool("a", { _meta: { build: 2 }, tags: ["p", "q", "z"] })], policy, pins).items[0].status,
    ).toBe("approved");
  });

  it("holds for a key that only cleaning turns into an omitted one", () => {
    expect(deliveredOf(tool("a", { "_me\u200Bta": {} }), { ...policy, concealed: "strip" })).toEqual(
      tool("a"),
    );
  });
});

it.each([
  [{ conceald: "strip" }, 'no option "conceald"'],
  [{ concealed: "remove" }, "concealed must be"],
  [{ descriptions: { truncate: -1 } }, "descriptions must be"],
  [{ omit: ["_meta"] }, "omit must be"],
  [{ omit: ["/name"] }, "omit must be"],
  [{ patterns: ["text"] }, "patterns must be"],
  [{ timeoutMs: 0 }, "timeoutMs must be"],
  [null, "must be an object"],
])("refuses the policy %j", (policy, cause) => {
  expect(() => reviewOf([], policy)).toThrow(
    expect.objectContaining({ code: "invalid-policy", message: expect.stringContaining(cause) }),
  );
});

it.each([
  [() => createConsent({ concealed: "block" }), 'createConsent has no option "concealed"'],
  [() => createConsent({ hosttools: ["read_file"] }), 'createConsent has no option "hosttools"'],
  [() => createConsent(null), "must be an object"],
  [() => createReview({ server, listing: {}, polcy: {} }), 'createReview has no option "polcy"'],
  [() => createReview(), "must be an object"],
])("refuses options that would leave a rule unapplied (%#)", (create, cause) => {
  expect(create).toThrow(
    expect.objectContaining({ code: "invalid-policy", message: expect.stringContaining(cause) }),
  );
});
