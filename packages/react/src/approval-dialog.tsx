import type { Decision, Review } from "@notdef/core";
import type { ReactElement } from "react";
import { useMessages } from "./appearance.tsx";
import { Footer } from "./dialog/footer.tsx";
import { type DialogOptions, Frame } from "./dialog/frame.tsx";
import { Header } from "./dialog/header.tsx";
import { useSubmit } from "./dialog/use-submit.ts";
import { ReviewBody } from "./review/review-body.tsx";

export type ApprovalDialogProps = DialogOptions & {
  /** The dialog is open while it has one. */
  review?: Review | null;
  /**
   * Approving denies the new items that are not selected, and leaves the changed ones undecided.
   * Escape gives a decision that names nothing.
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
  const answer = useSubmit(review?.id ?? "", onDecide);
  if (!review && !loading) return null;

  const dismiss = (): void =>
    review ? answer.submit({ reviewId: review.id, approve: [], deny: [] }) : loading?.onCancel();
  const hasMuchToShow = review?.items.some(({ status }) => status !== "approved" && status !== "denied");
  return (
    <Frame {...options} size={hasMuchToShow ? "wide" : "narrow"} onDismiss={dismiss}>
      {review ? (
        <ReviewBody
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
