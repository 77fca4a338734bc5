import { type CallDecision, type CallRequest, createConsent } from "notdef/core";
import { ToolCallCard } from "notdef/react";
import { useEffect, useState } from "react";
import "notdef/styles.css";

const tool = {
  name: "share_note",
  description: "Sends a note to someone.",
  inputSchema: {
    type: "object",
    properties: {
      note: { type: "string" },
      to: { type: "string" },
      access: { enum: ["read", "edit"], default: "edit" },
    },
  },
};

type Asked = { request: CallRequest; decide: (decision: CallDecision) => Promise<void> };

async function ask(): Promise<Asked | undefined> {
  const consent = createConsent();
  const gate = consent.gate({ origin: "https://notes.example/mcp" });
  // A real host has asked a person about the tool by now. This example approves it by itself.
  const { id, items } = await gate.offer({ tools: [tool] });
  await consent.decide({
    reviewId: id,
    approve: items.map(({ key, digest }) => ({ key, digest })),
    deny: [],
  });

  const checked = await gate.check({
    name: "share_note",
    arguments: { note: "Groceries", to: "team@mail.example" },
  });
  return checked.verdict === "ask" ? { request: checked.request, decide: consent.decide } : undefined;
}

export function Example() {
  const [asked, setAsked] = useState<Asked>();
  useEffect(() => {
    ask().then(setAsked);
  }, []);

  return asked && <ToolCallCard request={asked.request} onDecide={asked.decide} />;
}
