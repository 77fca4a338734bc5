import { ListResourceTemplatesResultSchema, ListToolsResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { createReview } from "@notdef/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { unloadablePath } from "./loadable.ts";

/** Whether core would let a person approve it, and the guard would then hand it over. */
function isDelivered(list, descriptor) {
  const { items } = createReview({ server: { origin: "notes" }, listing: { [list]: [descriptor] } });
  return items[0].status === "new" && unloadablePath(list, descriptor, false) === undefined;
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

test("SDK 1.x loads every tool that is delivered", () => {
  const property = (root, first, second) => {
    const outputSchema = { type: "object", properties: { a: first }, $defs: { a: second }, ...root };
    const tool = { name: "a", inputSchema: { type: "object" }, outputSchema };
    fc.pre(isDelivered("tools", tool));
    expect(ListToolsResultSchema.safeParse({ tools: [tool] }).error).toBeUndefined();
    const validator = new AjvJsonSchemaValidator();
    validator._ajv.logger = { warn() {}, error() {} };
    // Twice, as a client that lists again does.
    for (const copy of [outputSchema, structuredClone(outputSchema)]) validator.getValidator(copy);
  };
  fc.assert(fc.property(schema, schema, schema, property));
});

test("it loads a resource template exactly when that is delivered", () => {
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
  const property = (chosen) => {
    const template = { name: "a", uriTemplate: "a:{b}", annotations: chosen };
    const { success } = ListResourceTemplatesResultSchema.safeParse({ resourceTemplates: [template] });
    expect(isDelivered("resourceTemplates", template)).toBe(success);
  };
  fc.assert(fc.property(annotations, property));
});
