import { ElicitationCard } from "@notdef/react";
import type { Meta, StoryObj } from "@storybook/react-vite";
import * as dialog from "./elicitation.stories.tsx";

const meta: Meta<typeof ElicitationCard> = {
  title: "Components/ElicitationCard",
  component: ElicitationCard,
  render: (args, { loaded }) => <ElicitationCard {...args} request={loaded.request} onDecide={() => {}} />,
};
export default meta;

/** A longer form, with several kinds of field. */
export const Form: StoryObj<typeof ElicitationCard> = { loaders: dialog.Form.loaders };
