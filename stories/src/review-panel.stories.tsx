import type { Decision } from "@notdef/core";
import { ReviewPanel } from "@notdef/react";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { Decidable } from "./decidable.tsx";
import { poisonedTools, reviewOf, upgrade } from "./samples.ts";

const meta: Meta<typeof ReviewPanel> = {
  title: "Components/ReviewPanel",
  component: ReviewPanel,
  argTypes: { review: { control: false } },
  render: (args) => (
    <Decidable<Decision> opener="Review again">
      {(onDecide) => <ReviewPanel {...args} onDecide={onDecide} />}
    </Decidable>
  ),
};
export default meta;

type Story = StoryObj<typeof ReviewPanel>;

/** The approval dialog's body, for a settings page. */
export const FirstApproval: Story = { args: { review: reviewOf({ tools: poisonedTools }) } };

export const Update: Story = { args: { review: reviewOf(upgrade.after, { approved: upgrade.before }) } };
