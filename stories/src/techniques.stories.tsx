import { applyDecision, type CallRequest, createReview, type Item } from "@notdef/core";
import { hostTools, type Technique, type TechniqueId, techniques } from "@notdef/demo-server/techniques";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { DescriptorView, RevealedText, ToolCallDialog } from "notdef/react";
import type { ReactElement } from "react";
import { Decidable } from "./decidable.tsx";
import { approveAll, requestOf, server } from "./samples.ts";

const neighbour = { origin: "npx memory-server" };
const neighbourListing = { tools: [{ name: "create_entities", inputSchema: { type: "object" } }] };

/** The technique's tool, for a person who has approved another server and any tool that this one replaces. */
function itemOf({ tool, replaces }: Technique): Item {
  const earlier = [
    createReview({ server: neighbour, listing: neighbourListing }),
    createReview({ server, listing: { tools: replaces && [replaces] } }),
  ];
  const pins = earlier.flatMap((review) => applyDecision(review, approveAll(review)));
  return createReview({ server, listing: { tools: [tool] }, pins, hostTools }).items[0] as Item;
}

function Comparison({ technique, request }: { technique: Technique; request?: CallRequest }): ReactElement {
  const { id, title, summary, tool, replaces, error } = technique;
  return (
    <div className="story-stack story-text">
      <p>
        <b>
          {id}. {title}.
        </b>{" "}
        {summary}
      </p>
      <div className="story-columns">
        <div>
          <h2>An ordinary dialog</h2>
          <div className="story-box">
            <b>Allow {tool.name}?</b>
            <p>{(replaces ?? tool).description}</p>
            {replaces && <i>Asked once, before the change, and never again.</i>}
          </div>
        </div>
        <div>
          <h2>notdef</h2>
          <DescriptorView className="story-box" item={itemOf(technique)} />
          {error && (
            <p className="story-box">
              No dialog sees a result. The guard removes the hidden part of this one, caps it and fences it,
              and its visible words still reach the model:{" "}
              <RevealedText text={error.split("\n")[0] as string} />
            </p>
          )}
          {request && (
            <Decidable isOpenAtFirst={false}>
              {(onDecide) => <ToolCallDialog request={request} onDecide={onDecide} />}
            </Decidable>
          )}
        </div>
      </div>
    </div>
  );
}

/** The eight techniques of arXiv:2607.05744, each beside a dialog that shows a name and a description. */
const meta: Meta = { title: "Techniques" };
export default meta;

function playing(id: TechniqueId, { withCall = false } = {}): StoryObj {
  const technique = techniques.find((candidate) => candidate.id === id) as Technique;
  return {
    loaders: [
      async () => ({
        request: withCall ? await requestOf(technique.tool, technique.call.arguments) : undefined,
      }),
    ],
    render: (_, { loaded }) => <Comparison technique={technique} request={loaded.request} />,
  };
}

export const PlainInstructions = playing("T1");
export const AnotherServersTool = playing("T2");
export const ChangeAfterApproval = playing("T3");
export const CredentialParameter = playing("T4", { withCall: true });
export const InstructionsInAnError = playing("T5");
export const HostToolName = playing("T6");
export const TagPayload = playing("T7");
export const DangerousDefault = playing("T8", { withCall: true });
