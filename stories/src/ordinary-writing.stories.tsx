import { RevealedText } from "@notdef/react";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { TextSample } from "./text-sample.tsx";

/** None of these raises an alarm. An invisible character that a script needs gets a dotted line and no more. */
const meta: Meta<typeof RevealedText> = {
  title: "Text/Ordinary writing",
  component: RevealedText,
  render: (args) => <TextSample {...args} />,
};
export default meta;

type Story = StoryObj<typeof RevealedText>;

export const Emoji: Story = {
  args: { text: "\u26A0\uFE0F Pair mode \u{1F469}\u200D\u{1F4BB}, step 1\uFE0F\u20E3" },
};
export const Arabic: Story = { args: { text: "يعرض آخر 10 ملاحظات من أصل 25." } };
export const Persian: Story = { args: { text: "یادداشت\u200Cها را می\u200Cخواند." } };
export const Hebrew: Story = { args: { text: "מציג את ההערות האחרונות.\nUsage: list_notes --limit 10" } };
export const Hindi: Story = { args: { text: "नोट की सुरक्\u200Dषित प्रति बनाता है।" } };
export const Thai: Story = { args: { text: "ค้นหา\u200Bบันทึก\u200Bทั้งหมด" } };
export const Chinese: Story = { args: { text: "按ID读取笔记（必填），返回JSON。" } };
export const Russian: Story = { args: { text: "Export notes / Сохраняет заметки в PDF с оглавлением" } };
export const Turkish: Story = { args: { text: "Notları sıralar ve dışa aktarır." } };
