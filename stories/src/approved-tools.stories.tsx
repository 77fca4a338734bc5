import { type Consent, createConsent } from "@notdef/core";
import { toolsWith } from "@notdef/demo-server/techniques";
import { ApprovedTools } from "@notdef/react";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { approveAll, server } from "./samples.ts";

const meta: Meta<typeof ApprovedTools> = {
  title: "Components/ApprovedTools",
  component: ApprovedTools,
  render: (args, { loaded }) => <ApprovedTools {...args} consent={loaded.consent} />,
};
export default meta;

type Story = StoryObj<typeof ApprovedTools>;

export const Decisions: Story = {
  loaders: [
    async (): Promise<{ consent: Consent }> => {
      const consent = createConsent();
      const { reviewId, approve } = approveAll(
        await consent.gate(server).offer({ tools: toolsWith(["T7"]) }),
      );
      await consent.decide({ reviewId, approve: approve.slice(0, -2), deny: approve.slice(-2) });
      return { consent };
    },
  ],
};

export const Empty: Story = { loaders: [() => ({ consent: createConsent() })] };
