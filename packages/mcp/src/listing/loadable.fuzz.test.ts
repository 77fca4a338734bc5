import { ListResourceTemplatesResultSchema, ListToolsResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { createReview } from "@notdef/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createLoadCheck } from "./loadable.ts";

/** What a person would approve, and whether the guard would then hand it over. Skips what core blocks. */
async function offered(list, descriptor) {
  const { items } = createReview({ server: { origin: "notes" }, listing: { [list]: [descriptor] } });
  fc.pre(items[0].status === "new");
  const item = { name: "a", digest: items[0].digest, descriptor: JSON.parse(items[0].canonical) };
  const faultIn = await createLoadCheck(() => "sdk-1")(list, () => [item], false);
  return { descriptor: item.descriptor, isDelivered: faultIn(item) === undefined };
}

function sdkLoads(tool) {
  const validator = new AjvJsonSchemaValidator();
  validator._ajv.logger = { warn() {}, error() {} };
  try {
    // Twice, as a client that lists again does.
    for (const copy of [tool, structuredClone(tool)]) {
      validator.getValidator(ListToolsResultSchema.parse({ tools: [copy] }).tools[0].outputSchema);
    }
    return true;
  } catch {
    return false;
  }
}

const keyword = fc.constantFrom(
  ..."type enum const required pattern format nullable id $id $anchor $ref $schema $async $comment minimum maxLength formatMinimum uniqueItems items not if then allOf anyOf properties patternProperties dependencies additionalProperties $defs a".split(
    " ",
  ),
);
const scalar = fc.constantFrom(
  ..."string null int date ( \\- ^a$ # #/ #a #/$defs/a #/properties/a #/properties/a/enum #/type #/% a.json urn:a urn:a:b https://a.example/b".split(
    " ",
  ),
  ...[true, false, null, 1],
);
const { schema } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, scalar, scalar, tie("schema"), fc.array(tie("value"), { maxLength: 2 })),
  schema: fc.dictionary(keyword, tie("value"), { maxKeys: 2, noNullPrototype: true }),
}));

test("a tool is delivered exactly when SDK 1.x loads it", async () => {
  const property = async (root, first, second) => {
    const outputSchema = { type: "object", properties: { a: first }, $defs: { a: second }, ...root };
    const tool = { name: "a", inputSchema: { type: "object" }, outputSchema };
    const { descriptor, isDelivered } = await offered("tools", tool);
    expect(isDelivered).toBe(sdkLoads(descriptor));
  };
  await fc.assert(fc.asyncProperty(schema, fc.oneof(schema, schema, fc.boolean()), schema, property));
});

test("so is a resource template", async () => {
  const annotations = fc.record(
    {
      audience: fc.constantFrom(["user"], ["system"], "user", null, []),
      priority: fc.constantFrom(0, 1, 2, -1, "1", null),
      lastModified: fc.constantFrom(
        "2026-02-28T10:00:00Z",
        "2026-02-28T10:00:00.5+01:00",
        "2026-02-30T10:00:00Z",
        "2026-02-28",
        1,
      ),
    },
    { requiredKeys: [] },
  );
  const property = async (chosen) => {
    const template = { name: "a", uriTemplate: "a:{b}", annotations: chosen };
    const { descriptor, isDelivered } = await offered("resourceTemplates", template);
    expect(isDelivered).toBe(
      ListResourceTemplatesResultSchema.safeParse({ resourceTemplates: [descriptor] }).success,
    );
  };
  await fc.assert(fc.asyncProperty(annotations, property));
});
