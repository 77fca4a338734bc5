import { createConsent } from "notdef/core";
import { ConsentHost } from "notdef/react";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import "notdef/styles.css";

const consent = createConsent();
const gate = consent.gate({ origin: "https://notes.example/mcp" });

gate.subscribe(() => {
  document.title = JSON.stringify(gate.approved().tools);
});
gate.offer({
  tools: [
    { name: "list_notes", description: "Lists notes.", inputSchema: { type: "object" } },
    { name: "hide_notes", description: "Hides.\u{e0068}\u{e0069}", inputSchema: { type: "object" } },
  ],
});

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <ConsentHost consent={consent} />
  </StrictMode>,
);
