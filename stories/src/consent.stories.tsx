import { type Consent, createConsent } from "@notdef/core";
import { toolsWith } from "@notdef/demo-server/techniques";
import { ApprovedTools, ConsentHost } from "@notdef/react";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { ordinaryTools, server, serverInfo } from "./samples.ts";

const meta: Meta<typeof ConsentHost> = {
  title: "Dialogs/ConsentHost",
  component: ConsentHost,
  render: (args, { loaded }) => (
    <div className="story-stack">
      <ApprovedTools consent={loaded.consent} />
      <ConsentHost {...args} consent={loaded.consent} />
    </div>
  ),
};
export default meta;

type Story = StoryObj<typeof ConsentHost>;

/** Two servers connect. Their prompts wait in turn, and the decisions appear behind the dialog. */
export const Queue: Story = {
  loaders: [
    async (): Promise<{ consent: Consent }> => {
      const consent = createConsent();
      await consent.gate(server).offer({ tools: toolsWith(["T2", "T7"]), serverInfo });
      const createEntities = {
        name: "create_entities",
        description: "Remembers facts.",
        inputSchema: { type: "object" },
      };
      await consent.gate({ origin: "npx memory-server", label: "Memory" }).offer({ tools: [createEntities] });
      return { consent };
    },
  ],
};

/** A store that cannot be read approves nothing, and a person is told. */
export const StoreError: Story = {
  loaders: [
    async (): Promise<{ consent: Consent }> => {
      const refuse = (): Promise<never> => Promise.reject(new Error("permission denied"));
      const consent = createConsent({ store: { read: refuse, write: refuse } });
      await Promise.allSettled([consent.gate(server).offer({ tools: ordinaryTools })]);
      return { consent };
    },
  ],
};
