import { type Consent, createConsent } from "@notdef/core";
import { toolsWith } from "@notdef/demo-server/techniques";
import { ApprovedTools } from "@notdef/react";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { approveAll, server } from "./samples.ts";
import { editing, reading, waitingCalls } from "./tool-call-samples.ts";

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

/** Each grant stands under its tool, and can be revoked without it. */
export const Grants: Story = {
  loaders: [
    async (): Promise<{ consent: Consent }> => {
      const { consent, requests } = await waitingCalls(editing, reading("src/tax.ts"));
      const grant = { minutes: 60, limits: [{ path: "/path", under: "/home/dev/shop" }] };
      for (const { id: requestId, name } of requests)
        await consent.decide(
          name === "edit_file" ? { requestId, choice: "limited", grant } : { requestId, choice: "always" },
        );
      return { consent };
    },
  ],
};

export const Empty: Story = { loaders: [() => ({ consent: createConsent() })] };
