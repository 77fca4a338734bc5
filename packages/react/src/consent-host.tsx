import type { CallDecision, CallRequest, Decision, Review } from "@notdef/core";
import { type ReactElement, useState } from "react";
import { useMessages } from "./appearance.tsx";
import { ApprovalDialog } from "./approval-dialog.tsx";
import { Failure } from "./dialog/failure.tsx";
import { Footer } from "./dialog/footer.tsx";
import { type DialogOptions, Frame } from "./dialog/frame.tsx";
import { Header } from "./dialog/header.tsx";
import { ToolCallDialog } from "./tool-call-dialog.tsx";
import { useSubscribed } from "./use-subscribed.ts";

type Prompts = (Review | CallRequest)[];
type StoreFailure = { message: string } | null | undefined;

export type ConsentHostProps = DialogOptions & {
  /** A `Consent`, or a bridge to one in another process. */
  consent: {
    pending(): Prompts | Promise<Prompts>;
    subscribe(listener: () => void): () => void;
    decide(decision: Decision | CallDecision): unknown;
    failure?(): StoreFailure | Promise<StoreFailure>;
  };
  /** Nothing can be approved until every selected item has been in view. */
  requireViewing?: boolean;
};

async function readConsent(
  consent: ConsentHostProps["consent"],
): Promise<{ prompts: Prompts; failure: StoreFailure }> {
  const [prompts, failure] = await Promise.all([consent.pending(), consent.failure?.()]);
  return { prompts, failure };
}

/** Mount it once. It shows whatever awaits a person, from all servers, one prompt at a time. */
export function ConsentHost({ consent, requireViewing, ...options }: ConsentHostProps): ReactElement | null {
  const { value, error } = useSubscribed(consent, readConsent);
  const problem = error ?? value?.failure?.message;
  const [acknowledged, setAcknowledged] = useState<string>();
  if (acknowledged !== undefined && problem === undefined) setAcknowledged(undefined);

  if (problem !== undefined && problem !== acknowledged) {
    const close = (): void => setAcknowledged(problem);
    return (
      <Frame {...options} size="narrow" onDismiss={close}>
        <StoreProblem message={problem} onClose={close} />
      </Frame>
    );
  }
  const [prompt, ...waiting] = value?.prompts ?? [];
  if (!prompt) return null;
  const shared = {
    ...options,
    waiting: waiting.length,
    onDecide: (decision: Decision | CallDecision) => consent.decide(decision),
  };
  if ("items" in prompt)
    return <ApprovalDialog {...shared} review={prompt} requireViewing={requireViewing} />;
  return <ToolCallDialog {...shared} request={prompt} />;
}

function StoreProblem({ message, onClose }: { message: string; onClose: () => void }): ReactElement {
  const t = useMessages();
  return (
    <>
      <Header title={t["store.title"]}>
        <p className="notdef-muted">{t["store.explain"]}</p>
        <Failure message={message} />
      </Header>
      <Footer refusal={t["dialog.close"]} onRefuse={onClose} />
    </>
  );
}
