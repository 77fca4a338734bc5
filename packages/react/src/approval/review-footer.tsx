import type { Decision, Review } from "@notdef/core";
import { type ReactElement, useState } from "react";
import { useMessages } from "../appearance.tsx";
import { ApproveButton } from "../dialog/approve-button.tsx";
import { Confirmation, Footer } from "../dialog/footer.tsx";
import type { Submit } from "../dialog/use-submit.ts";
import { awaitsDecision } from "./outline.ts";
import { chosenForm, decisionOf, deliversDanger, type Selection } from "./selection.ts";

type ReviewFooterProps = Submit<Decision> & {
  review: Review;
  selection: Selection;
  requireViewing: boolean;
  onShowItem: (key: string) => void;
};

export function ReviewFooter({
  review,
  selection,
  requireViewing,
  onShowItem,
  submit,
  isBusy,
  error,
}: ReviewFooterProps): ReactElement {
  const t = useMessages();
  const open = review.items.filter(awaitsDecision);
  const selected = open.filter(({ key }) => selection.selected.has(key));
  const unviewed = requireViewing ? selected.filter(({ key }) => !selection.seen.has(key)) : [];
  const dangers = selected.filter((item) =>
    deliversDanger(item, chosenForm(item, selection.asSent.has(item.key))),
  );
  // A confirmation is for these very items, and lapses when they change.
  const dangerKeys = JSON.stringify(dangers.map(({ key }) => key));
  const [confirmed, setConfirmed] = useState<string>();
  if (confirmed !== undefined && confirmed !== dangerKeys) setConfirmed(undefined);
  const denyAll = (): void => submit(decisionOf(review, { ...selection, selected: new Set() }));

  if (open.length === 0) return <Footer refusal={t["dialog.close"]} onRefuse={denyAll} error={error} />;

  const remark = (
    <>
      {dangers.length > 0 && (
        <Confirmation
          checked={confirmed !== undefined}
          onChange={(checked) => setConfirmed(checked ? dangerKeys : undefined)}
        >
          {t["review.confirm"](dangers.length)}
        </Confirmation>
      )}
      {unviewed[0] && (
        <button type="button" className="notdef-link" onClick={() => onShowItem(unviewed[0]?.key as string)}>
          {t["review.unviewed"](unviewed.length)}
        </button>
      )}
      {selected.length > 0 && selected.length < open.length && (
        <span className="notdef-muted">{t["review.restDenied"](open.length - selected.length)}</span>
      )}
    </>
  );
  const isReady =
    selected.length > 0 && unviewed.length === 0 && (dangers.length === 0 || confirmed !== undefined);
  return (
    <Footer refusal={t["review.denyAll"]} onRefuse={denyAll} error={error} remark={remark}>
      <ApproveButton
        isPrimary
        isAvailable={isReady && !isBusy}
        onApprove={() => submit(decisionOf(review, selection))}
      >
        {t["review.approve"](
          selected.length,
          selected.every(({ kind }) => kind === "tool"),
        )}
      </ApproveButton>
    </Footer>
  );
}
