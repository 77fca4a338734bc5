import { createConsent, type LaunchRequest } from "notdef/core";
import { LaunchDialog } from "notdef/react";
import { useEffect, useState } from "react";
import "notdef/styles.css";

const config = {
  label: "Notes",
  command: "npx",
  args: ["-y", "@example/notes@2.1.0"],
  cwd: "/home/me/project",
  env: { NOTES_TOKEN: "placeholder" },
};

export function Example() {
  const [consent] = useState(() => createConsent());
  const [request, setRequest] = useState<LaunchRequest>();
  const [status, setStatus] = useState("");

  useEffect(
    () => consent.subscribe(() => setRequest(consent.prompts().find((prompt) => prompt.type === "launch"))),
    [consent],
  );

  const ask = () =>
    consent.launch(config).then(
      () => setStatus("Start the process now."),
      (error) => setStatus(error.message),
    );

  return (
    <>
      <button type="button" onClick={ask}>
        Start the Notes server
      </button>
      <output>{status}</output>
      <LaunchDialog request={request} onDecide={consent.decide} />
    </>
  );
}
