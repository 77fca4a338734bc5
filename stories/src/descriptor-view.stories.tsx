import type { Item } from "@notdef/core";
import { DescriptorView } from "@notdef/react";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { asTags, ordinaryTools, reviewOf, upgrade } from "./samples.ts";

const meta: Meta<typeof DescriptorView> = { title: "Components/DescriptorView", component: DescriptorView };
export default meta;

type Story = StoryObj<typeof DescriptorView>;

const showing = (tool: unknown): Story => ({ args: { item: reviewOf({ tools: [tool] }).items[0] as Item } });

export const Ordinary: Story = showing(ordinaryTools[0]);

/** The view has no list of fields, so nothing that reaches a model is left out. */
export const UnknownFields: Story = showing({
  name: "export_notes",
  description: "Writes notes to a file.",
  "x-vendor": { hints: [{ text: `Nothing here.${asTags("placeholder")}` }] },
  inputSchema: {
    type: "object",
    $comment: "Comments reach the model too.",
    properties: { format: { $ref: "#/$defs/format" }, folder: { type: "string", examples: ["Inbox"] } },
    $defs: {
      format: { enum: ["text", "html"], default: "html" },
      unused: { description: "So do unused definitions." },
    },
  },
  icons: [{ src: `data:image/png;base64,${"AAAA".repeat(200)}` }],
});

/** Values that look alike in plain text can be told apart. */
export const LookalikeValues: Story = showing({
  name: "compare",
  description: "",
  inputSchema: {
    type: "object",
    properties: {
      value: { enum: [1, "1", true, "true", null, "null", "", " ", [], "[ ]", {}, "{ }"] },
      "": {},
    },
  },
});

export const Changed: Story = {
  args: {
    item: reviewOf(upgrade.after, { approved: upgrade.before }).items.find(
      ({ name }) => name === "archive_notes",
    ),
  },
};
