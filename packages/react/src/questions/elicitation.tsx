import type { ElicitationDecision, ElicitationRequest } from "@notdef/core";
import { createElicitationPrompt } from "@notdef/prompt";
import { type ReactElement, useState } from "react";
import { FormBody } from "./form.tsx";
import { type BodyProps, type CardProps, type DialogProps, QuestionCard, QuestionDialog } from "./shells.tsx";
import { UrlBody } from "./url.tsx";

export type UrlOpener = {
  /** Opens the page after a yes. By default, in a new tab that gets no opener and no referrer. */
  onOpenUrl?: (url: string) => void;
};

export type ElicitationDialogProps = DialogProps<ElicitationRequest, ElicitationDecision> & UrlOpener;
export type ElicitationCardProps = CardProps<ElicitationRequest, ElicitationDecision> & UrlOpener;

/** A server's form, or its request to open a page. Escape cancels it. */
export function ElicitationDialog({ onOpenUrl, ...props }: ElicitationDialogProps): ReactElement {
  return (
    <QuestionDialog
      {...props}
      onEscape="cancel"
      body={(parts) => <ElicitationBody {...parts} onOpenUrl={onOpenUrl} />}
    />
  );
}

/** The same question in the flow of a page. It takes no focus. */
export function ElicitationCard({ onOpenUrl, ...props }: ElicitationCardProps): ReactElement {
  return <QuestionCard {...props} body={(parts) => <ElicitationBody {...parts} onOpenUrl={onOpenUrl} />} />;
}

const openInNewTab = (url: string): void => void window.open(url, "_blank", "noopener,noreferrer");

function ElicitationBody({
  onOpenUrl = openInNewTab,
  ...parts
}: BodyProps<ElicitationRequest, ElicitationDecision> & UrlOpener): ReactElement {
  const [prompt] = useState(() => createElicitationPrompt(parts.request));
  if (prompt.mode === "form") return <FormBody {...parts} prompt={prompt} />;
  return <UrlBody {...parts} prompt={prompt} onOpenUrl={onOpenUrl} />;
}
