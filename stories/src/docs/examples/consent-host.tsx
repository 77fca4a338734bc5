import { createConsent } from "notdef/core";
import { ConsentHost } from "notdef/react";
import { useState } from "react";
import "notdef/styles.css";

const tools = [
  { name: "search_notes", description: "Finds notes by their words.", inputSchema: { type: "object" } },
  { name: "add_note", description: "Saves a new note.", inputSchema: { type: "object" } },
];

export function Example() {
  const [consent] = useState(() => createConsent());
  const [gate] = useState(() => consent.gate({ origin: "https://notes.example/mcp" }));
  const [status, setStatus] = useState("");

  // This rejects unless a person has approved the tool, and then allows the call.
  const call = () =>
    gate.authorize({ name: "add_note", arguments: { text: "Buy milk" } }).then(
      (allowed) => setStatus(`Send ${JSON.stringify(allowed)}`),
      (error) => setStatus(error.message),
    );

  return (
    <>
      <button type="button" onClick={() => gate.offer({ tools })}>
        1. Offer two tools
      </button>
      <button type="button" onClick={call}>
        2. Call one of them
      </button>
      <output>{status}</output>
      <ConsentHost consent={consent} />
    </>
  );
}
