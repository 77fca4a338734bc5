import type { Decision, Review } from "@notdef/core";
import { isAlarm } from "@notdef/core/internal";
import { type ReactElement, useMemo } from "react";
import { useMessages } from "./appearance.tsx";
import { awaitsDecision } from "./approval/outline.ts";
import { ReviewContent } from "./approval/review-content.tsx";
import { Footer } from "./dialog/footer.tsx";
import { type DialogOptions, Frame } from "./dialog/frame.tsx";
import { Header } from "./dialog/header.tsx";
import { useSubmit } from "./dialog/use-submit.ts";

export type ApprovalDialogProps = DialogOptions & {
  /** The dialog is open while it has one. */
  review?: Review | null;
  /**
   * Approving denies whatever is not selected. Escape gives a decision with two empty lists.
   * If this throws or rejects, the dialog stays open and shows why.
   */
  onDecide: (decision: Decision) => unknown;
  /** Nothing can be approved until every selected item has been in view. */
  requireViewing?: boolean;
  /** Opens the dialog while there is no review yet. `onCancel` is called if the person gives up waiting. */
  loading?: { onCancel: () => void };
  /** How many more prompts are queued behind this one. */
  waiting?: number;
};

/** First approval and re-approval alike. */
export function ApprovalDialog({
  review,
  onDecide,
  requireViewing = false,
  loading,
  waiting,
  ...options
}: ApprovalDialogProps): ReactElement | null {
  // Other content is a new prompt, whatever its id: nothing selected, seen or waited out carries over.
  const promptKey = useMemo(() => (review ? contentKey(review) : ""), [review]);
  const answer = useSubmit(promptKey, onDecide);
  if (!review && !loading) return null;

  const dismiss = (): void =>
    review ? answer.submit({ reviewId: review.id, approve: [], deny: [] }) : loading?.onCancel();
  const hasMuchToShow = review?.items.some((item) => awaitsDecision(item));
  return (
    <Frame {...options} size={hasMuchToShow ? "wide" : "narrow"} onDismiss={dismiss}>
      {review ? (
        <ReviewContent
          key={promptKey}
          review={review}
          requireViewing={requireViewing}
          waiting={waiting}
          answer={answer}
          onDismiss={dismiss}
        />
      ) : (
        <Loading onCancel={dismiss} />
      )}
    </Frame>
  );
}

function contentKey({ id, server, items }: Review): string {
  const contents = items.map(
    ({ status, digest, cleaned, findings }) =>
      `${status}${digest}${cleaned?.digest}${findings.filter(isAlarm).length}`,
  );
  return `${id} ${JSON.stringify(server)} ${contents.join()}`;
}

function Loading({ onCancel }: { onCancel: () => void }): ReactElement {
  const t = useMessages();
  return (
    <>
      <Header title={t["review.titleLoading"]}>
        <p className="notdef-loading" role="status">
          {t["review.loading"]}
        </p>
      </Header>
      <Footer refusal={t["dialog.close"]} onRefuse={onCancel} />
    </>
  );
}
