import type { Meta, StoryObj } from "@storybook/react-vite";
import { Playground } from "./playground/playground.tsx";
import { upgrade } from "./samples.ts";

const meta: Meta<typeof Playground> = {
  title: "Playground",
  component: Playground,
  tags: ["!autodocs"],
  parameters: { controls: { disable: true } },
};
export default meta;

export const YourListing: StoryObj<typeof Playground> = {};

export const AnUpgrade: StoryObj<typeof Playground> = {
  args: { before: JSON.stringify(upgrade.before, null, 2), after: JSON.stringify(upgrade.after, null, 2) },
};
