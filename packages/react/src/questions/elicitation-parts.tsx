import type { ElicitationDecision, ElicitationRequest } from "@notdef/core";
import type { ElicitationPrompt } from "@notdef/prompt";
import { type ReactElement, useMemo, useState } from "react";
import { useMessages } from "../appearance.tsx";
import { Fields } from "../descriptor/fields.tsx";
import { DecisionButton } from "../dialog/decision-button.tsx";
import { Untrusted } from "../text/untrusted.tsx";
import type { BodyProps } from "./shells.tsx";

export type ElicitationBodyProps<Prompt> = BodyProps<ElicitationRequest, ElicitationDecision> & {
  prompt: Prompt;
};

/** Set off as a quotation, so that the server's words cannot pass for the app's. */
export function Message({ text }: { text: string }): ReactElement {
  return (
    <blockquote className="notdef-message notdef-prose">
      <Untrusted text={text} />
    </blockquote>
  );
}

/** Every key and value, with those that the layout has no place for. */
export function AsSent({ request }: { request: ElicitationRequest }): ReactElement {
  const t = useMessages();
  const [isOpen, setOpen] = useState(false);
  const params = useMemo(() => JSON.parse(request.canonical), [request.canonical]);
  return (
    <details className="notdef-fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t["question.asSent"]}</summary>
      {isOpen && <Fields value={params} place="data" />}
    </details>
  );
}

export function Refusals({ prompt, submit, isBusy }: ElicitationBodyProps<ElicitationPrompt>): ReactElement {
  const t = useMessages();
  return (
    <>
      {(["cancel", "deny"] as const).map((choice) => (
        <DecisionButton
          key={choice}
          prompt={prompt}
          isAvailable={!isBusy}
          onDecide={() => submit(() => prompt.decision(choice))}
        >
          {t[choice === "deny" ? "question.decline" : "question.cancel"]}
        </DecisionButton>
      ))}
    </>
  );
}
