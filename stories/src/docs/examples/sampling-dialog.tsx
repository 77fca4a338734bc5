import { createConsent, type SamplingRequest } from "notdef/core";
import { SamplingDialog } from "notdef/react";
import { useEffect, useState } from "react";
import "notdef/styles.css";

// The params of a server's sampling/createMessage request.
const params = {
  systemPrompt: "You write short titles for notes.",
  messages: [{ role: "user", content: { type: "text", text: "Suggest a title for: milk, bread, eggs." } }],
  maxTokens: 50,
};

export function Example() {
  const [consent] = useState(() => createConsent());
  const [request, setRequest] = useState<SamplingRequest>();
  const [status, setStatus] = useState("");

  useEffect(
    () => consent.subscribe(() => setRequest(consent.prompts().find((prompt) => prompt.type === "sampling"))),
    [consent],
  );

  const ask = () =>
    consent
      .gate({ origin: "https://notes.example/mcp" })
      .sample(params)
      .then(
        () => setStatus("Give the request to your model now."),
        (error) => setStatus(error.message),
      );

  return (
    <>
      <button type="button" onClick={ask}>
        Let the server ask
      </button>
      <output>{status}</output>
      <SamplingDialog request={request} onDecide={consent.decide} />
    </>
  );
}
