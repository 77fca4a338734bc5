import type { Decision } from "@notdef/core";
import type { ReviewState } from "@notdef/prompt";
import { areTools, isYes, itemsOf } from "@notdef/prompt/internal";
import type { ReactElement } from "react";
import { useMessages } from "../appearance.tsx";
import { DecisionButton } from "../dialog/decision-button.tsx";
import { Confirmation, Footer } from "../dialog/footer.tsx";
import type { Submit } from "../dialog/use-submit.ts";
import { useReviewPrompt } from "./context.ts";

type ReviewFooterProps = Submit<Decision> & { state: ReviewState; onShowItem: (key: string) => void };

export function ReviewFooter({ state, onShowItem, submit, isBusy, error }: ReviewFooterProps): ReactElement {
  const t = useMessages();
  const prompt = useReviewPrompt();
  const { choices, unseen, dangers, unconfirmed, acknowledged, opened } = state;
  const open = itemsOf(state.groups);
  const selected = open.filter(({ key }) => isYes(choices[key]));
  const denied = open.filter(({ key }) => choices[key] === "deny");
  const paused = open.length - selected.length - denied.length;
  // "Deny all" would cost a person the tools that worked.
  const offersDenial = open.length > 0 && open.every(({ status }) => status === "new");
  const isOnlySaving =
    selected.length === 0 &&
    (open.length === 0 || acknowledged.length > 0 || denied.some(({ status }) => status === "changed"));
  const storesSomething = selected.length > 0 || (isOnlySaving && acknowledged.length + denied.length > 0);
  const [firstUnseen] = unseen;

  const tally = [
    denied.length > 0 && storesSomething && t["review.restDenied"](denied.length),
    paused > 0 && t["review.stayPaused"](paused),
    !state.isShort && !state.isUpdate && open.length > 0 && t["review.opened"](opened, open.length),
  ].filter(Boolean);
  const remark = (
    <>
      {dangers.length > 0 && (
        <Confirmation
          checked={unconfirmed.length === 0}
          onChange={(checked) => prompt.confirm(dangers, checked)}
        >
          {t["review.confirm"](dangers.length)}
        </Confirmation>
      )}
      {firstUnseen !== undefined && (
        <button type="button" className="notdef-link" onClick={() => onShowItem(firstUnseen)}>
          {t["review.unviewed"](unseen.length)}
        </button>
      )}
      {tally.map((sentence, index) => (
        <span key={index} className="notdef-muted">
          {sentence}
        </span>
      ))}
    </>
  );

  return (
    <Footer
      refusal={offersDenial ? undefined : t[open.length > 0 ? "dialog.later" : "dialog.close"]}
      onRefuse={() => submit(prompt.dismissal())}
      error={error}
      remark={remark}
    >
      {offersDenial && (
        <DecisionButton
          prompt={prompt}
          data-refusal=""
          isAvailable={!isBusy}
          onDecide={() => submit(prompt.denial())}
        >
          {t["review.denyAll"]}
        </DecisionButton>
      )}
      {open.length + state.removed.length > 0 && (
        <DecisionButton
          prompt={prompt}
          isPrimary
          isAvailable={storesSomething && unseen.length + unconfirmed.length === 0 && !isBusy}
          onDecide={() => submit(prompt.decision())}
        >
          {isOnlySaving ? t["review.save"] : t["review.approve"](selected.length, areTools(selected))}
        </DecisionButton>
      )}
    </Footer>
  );
}
