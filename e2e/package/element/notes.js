import { createConsent } from "notdef/core";

export const consent = createConsent();
export const gate = consent.gate({ origin: "https://notes.example/mcp" });

gate.offer({
  tools: [
    { name: "list_notes", description: "Lists notes.", inputSchema: { type: "object" } },
    { name: "hide_notes", description: "Hides.\u{e0068}\u{e0069}", inputSchema: { type: "object" } },
  ],
});
