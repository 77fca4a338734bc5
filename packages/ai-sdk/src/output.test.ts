import { expect, test } from "vitest";
import { modelOutput } from "./output.ts";

test("text and media keep their kinds, and other content arrives as JSON without its _meta", () => {
  const link = { type: "resource_link", uri: "note://1", name: "note" };
  const content = [
    { type: "text", text: "One." },
    { type: "image", data: "AAAA", mimeType: "image/png" },
    { ...link, _meta: { for: "the host" } },
  ];
  expect(modelOutput({ content, structuredContent: { repeated: true } }).value).toEqual([
    { type: "text", text: "One." },
    { type: "file", data: { type: "data", data: "AAAA" }, mediaType: "image/png" },
    { type: "text", text: JSON.stringify(link) },
  ]);
});

test("structured content stands in for missing content, and an error is marked as one", () => {
  expect(modelOutput({ structuredContent: { count: 2 } }).value).toEqual([
    { type: "text", text: '{"count":2}' },
  ]);
  expect(modelOutput({ content: [{ type: "text", text: "No such note." }], isError: true })).toEqual({
    type: "error-text",
    value: "No such note.",
  });
});
