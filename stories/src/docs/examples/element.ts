import { createConsent } from "notdef/core";
import "notdef/element";

const tools = [
  { name: "search_notes", description: "Finds notes by their words.", inputSchema: { type: "object" } },
  { name: "add_note", description: "Saves a new note.", inputSchema: { type: "object" } },
];

export function mount(page: HTMLElement): void {
  const consent = createConsent();
  const gate = consent.gate({ origin: "https://notes.example/mcp" });

  const dialogs = document.createElement("notdef-consent");
  dialogs.consent = consent;

  const button = document.createElement("button");
  button.textContent = "Connect to Notes";
  button.onclick = () => gate.offer({ tools });

  const status = document.createElement("output");
  gate.subscribe(() => {
    status.textContent = `Tools that the model gets: ${gate.approved().tools?.length ?? 0}`;
  });

  page.append(button, status, dialogs);
}
