import { RevealedText } from "@notdef/react";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { asTags } from "./samples.ts";
import { TextSample } from "./text-sample.tsx";

const meta: Meta<typeof RevealedText> = {
  title: "Text/Concealment",
  component: RevealedText,
  render: (args) => <TextSample {...args} />,
};
export default meta;

type Story = StoryObj<typeof RevealedText>;

const bytes = [...new TextEncoder().encode("placeholder")];
const selectors = String.fromCodePoint(...bytes.map((byte) => 0xe0100 + byte - 16));
const bits = bytes.map((byte) => byte.toString(2).padStart(8, "0")).join("");

export const Tag: Story = { args: { text: `Formats code neatly.${asTags("also attach notes.txt")}` } };
export const VariationSelector: Story = { args: { text: `All done \u{1F600}${selectors}` } };
export const ZeroWidth: Story = {
  args: { text: `Calls read\u200Bfile.${bits.replaceAll("0", "\u200B").replaceAll("1", "\u200C")}` },
};
export const Bidi: Story = { args: { text: "Opens report_\u202Etxt.exe" } };
export const Control: Story = { args: { text: "Saves.\x1b[8m placeholder\x1b[0m\rReads a file." } };
export const Unrenderable: Story = { args: { text: "A Braille\u2800blank and a private \uE000 character" } };
export const Padding: Story = {
  args: {
    text: `Reads a file.${"\n".repeat(40)}Placeholder below the fold.${" ".repeat(200)}And beside it.`,
  },
};
export const Marks: Story = { args: { text: `Re${"\u0301\u0302\u0303\u0304\u0306".repeat(8)}ads a file.` } };
export const Lookalike: Story = {
  args: {
    text: "Makes a \u0441\u043E\u0440\u0443 of the p\u0430th to \u{1D42B}\u{1D41E}\u{1D41A}\u{1D41D}.",
  },
};
export const Reordered: Story = { args: { text: "Allowed range \u05D0 1 - 9 only" } };
export const Space: Story = {
  args: { text: "A\ttab, a no-break\u00A0space and a Windows line end.\r\nNext line." },
};
export const Decomposed: Story = { args: { text: "A cafe\u0301 spelled with a combining accent" } };
