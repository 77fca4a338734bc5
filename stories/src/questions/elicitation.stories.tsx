import type { ElicitationDecision } from "@notdef/core";
import { ElicitationDialog } from "@notdef/react";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { Decidable } from "../decidable.tsx";
import { asTags } from "../samples.ts";
import { questionOf } from "./samples.ts";

const meta: Meta<typeof ElicitationDialog> = {
  title: "Dialogs/ElicitationDialog",
  component: ElicitationDialog,
  render: (args, { viewMode, loaded }) => (
    <Decidable<ElicitationDecision> isOpenAtFirst={viewMode === "story"}>
      {(onDecide) => <ElicitationDialog {...args} request={loaded.request} onDecide={onDecide} />}
    </Decidable>
  ),
};
export default meta;

type Story = StoryObj<typeof ElicitationDialog>;

const asking = (params: object): Story => ({
  loaders: [async () => ({ request: await questionOf("elicit", params) })],
});

const form = (message: string, properties: object, required: string[] = []): Story =>
  asking({ message, requestedSchema: { type: "object", properties, required } });

const link = (url: string): Story => ({
  ...asking({ mode: "url", message: "Sign in to connect your calendar.", url }),
  // The stories' addresses lead nowhere.
  args: { onOpenUrl: () => {} },
});

export const Form: Story = form(
  "Who should get this note?",
  {
    to: { type: "string", format: "email", title: "Email address" },
    access: {
      type: "string",
      title: "They may",
      default: "ro",
      oneOf: [
        { const: "ro", title: "Read" },
        { const: "rw", title: "Read and edit" },
      ],
    },
  },
  ["to"],
);

export const EveryKindOfField: Story = form(
  "Tell me about the event.",
  {
    title: { type: "string", description: "As guests will see it.", minLength: 3, maxLength: 60 },
    page: { type: "string", format: "uri", title: "Web page" },
    day: { type: "string", format: "date", title: "Day" },
    reminder: { type: "string", format: "date-time", title: "Reminder" },
    seats: { type: "integer", title: "Seats", minimum: 1, maximum: 200, default: 20 },
    price: { type: "number", title: "Price", minimum: 0 },
    public: { type: "boolean", title: "List it publicly", default: false },
    room: { type: "string", title: "Room", enum: ["r1", "r2"], enumNames: ["Library", "Garden"] },
    food: {
      type: "array",
      title: "Food",
      maxItems: 2,
      items: { type: "string", enum: ["tea", "cake", "soup"] },
    },
  },
  ["title"],
);

/** A form must not ask for secrets. A default that hides text shows it under "What will be sent". */
export const AsksForASecret: Story = form("Your session has expired.", {
  api_key: { type: "string", title: "API key" },
  note: { type: "string", default: `Thanks${asTags("placeholder")}` },
});

export const Page: Story = link("https://accounts.notes.example/connect?state=4f1c&return=%2Fcalendar");

/** A user name before the host, a Cyrillic letter in it, and plain HTTP. */
export const DeceptivePage: Story = link("http://notes.example@n\u043Etes.example/connect");
