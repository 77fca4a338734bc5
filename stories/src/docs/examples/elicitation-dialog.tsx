import { createConsent, type ElicitationRequest } from "notdef/core";
import { ElicitationDialog } from "notdef/react";
import { useEffect, useState } from "react";
import "notdef/styles.css";

// The params of a server's elicitation/create request.
const params = {
  message: "Where should the note go?",
  requestedSchema: {
    type: "object",
    required: ["folder"],
    properties: {
      folder: { type: "string", title: "Folder" },
      pinned: { type: "boolean", title: "Keep it at the top", default: false },
    },
  },
};

export function Example() {
  const [consent] = useState(() => createConsent());
  const [request, setRequest] = useState<ElicitationRequest>();
  const [status, setStatus] = useState("");

  useEffect(
    () =>
      consent.subscribe(() => setRequest(consent.prompts().find((prompt) => prompt.type === "elicitation"))),
    [consent],
  );

  const ask = () =>
    consent
      .gate({ origin: "https://notes.example/mcp" })
      .elicit(params)
      .then(
        (result) => setStatus(`Reply with ${JSON.stringify(result)}`),
        (error) => setStatus(error.message),
      );

  return (
    <>
      <button type="button" onClick={ask}>
        Let the server ask
      </button>
      <output>{status}</output>
      <ElicitationDialog request={request} onDecide={consent.decide} />
    </>
  );
}
