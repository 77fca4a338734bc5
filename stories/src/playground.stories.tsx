import type { Decision, Listing, Review } from "@notdef/core";
import { ApprovalDialog, RevealedText } from "@notdef/react";
import type { Meta, StoryObj } from "@storybook/react-vite";
import { type DragEvent, type ReactElement, useId, useState } from "react";
import { reviewOf, upgrade } from "./samples.ts";

const LISTING_KEYS = ["tools", "prompts", "resourceTemplates", "instructions"];

/** A `tools/list` result, its JSON-RPC envelope, an array of tools, or one tool. */
function readListing(label: string, text: string): Listing {
  let json: Record<string, unknown> | null;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new Error(`${label} is not JSON: ${(error as Error).message}`);
  }
  const body = (json?.result ?? json) as Record<string, unknown> | null;
  if (Array.isArray(body)) return { tools: body };
  if (LISTING_KEYS.some((key) => body?.[key] !== undefined)) return body as Listing;
  if (typeof body?.name === "string") return { tools: [body] };
  throw new Error(`${label} holds no tools. Give a tools/list result, an array of tools or one tool.`);
}

function ListingBox({
  label,
  text,
  onChange,
}: {
  label: string;
  text: string;
  onChange: (text: string) => void;
}): ReactElement {
  const id = useId();
  const drop = async (event: DragEvent): Promise<void> => {
    const [file] = event.dataTransfer.files;
    if (!file) return;
    event.preventDefault();
    onChange(await file.text());
  };
  return (
    <div>
      <label htmlFor={id}>{label}</label>
      <textarea
        id={id}
        value={text}
        placeholder="Paste JSON, or drop a file here"
        spellCheck={false}
        onChange={({ target }) => onChange(target.value)}
        onDragOver={(event) => event.preventDefault()}
        onDrop={drop}
      />
    </div>
  );
}

function Playground({ before = "", after = "" }: { before?: string; after?: string }): ReactElement {
  const [current, setCurrent] = useState(after);
  const [approved, setApproved] = useState(before);
  const [state, setState] = useState<{ review?: Review; decision?: Decision; error?: string }>({});

  const review = (): void => {
    try {
      const earlier = approved.trim() ? readListing("The approved listing", approved) : undefined;
      setState({
        review: reviewOf({ serverInfo: null, ...readListing("The listing", current) }, { approved: earlier }),
      });
    } catch (error) {
      setState({ error: (error as Error).message });
    }
  };

  return (
    <div className="story-stack story-text">
      <p>Nothing that you put here leaves this page.</p>
      <div className="story-columns">
        <ListingBox label="Listing" text={current} onChange={setCurrent} />
        <ListingBox label="Approved earlier (optional)" text={approved} onChange={setApproved} />
      </div>
      <button type="button" className="story-button" onClick={review}>
        Review
      </button>
      <p role="alert">{state.error && <RevealedText text={state.error} />}</p>
      {state.decision && <pre data-testid="answer">{JSON.stringify(state.decision, null, 2)}</pre>}
      <ApprovalDialog review={state.review} onDecide={(decision) => setState({ decision })} />
    </div>
  );
}

const meta: Meta<typeof Playground> = { title: "Playground", component: Playground, tags: ["!autodocs"] };
export default meta;

export const YourListing: StoryObj<typeof Playground> = {};

export const AnUpgrade: StoryObj<typeof Playground> = {
  args: { before: JSON.stringify(upgrade.before, null, 2), after: JSON.stringify(upgrade.after, null, 2) },
};
