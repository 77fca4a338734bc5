import type { Item, Review } from "@notdef/core";
import { isConcealed, itemSeverity, worstSeverity } from "@notdef/core/internal";
import { memo, type ReactElement } from "react";
import { useMessages } from "../appearance.tsx";
import { Icon } from "../icon.tsx";
import { awaitsDecision } from "./outline.ts";

type SummaryProps = {
  review: Review /** How many items have changed only as others have. */;
  onlyShared: number;
};

const hidesText = ({ findings }: Item): boolean => findings.some(isConcealed);

/** Whether anything is hidden and what changed, in one line. It reports what was found, and never says "safe". */
export const Summary = memo(function Summary({ review: { items }, onlyShared }: SummaryProps): ReactElement {
  const t = useMessages();
  const count = (status: Item["status"]): number => items.filter((item) => item.status === status).length;
  const open = items.filter(awaitsDecision);
  const hiding = items.filter(
    (item) => (awaitsDecision(item) || item.status === "blocked") && hidesText(item),
  );
  const alarming = open.filter((item) => itemSeverity(item) !== "note" && !hidesText(item));
  const isReapproval = count("changed") + count("removed") + count("approved") > 0;

  const facts = [
    { message: t["review.hiding"], count: hiding.length, about: hiding },
    { message: t["review.needLook"], count: alarming.length, about: alarming },
    { message: t["review.changed"], count: count("changed") },
    { message: t["review.onlyShared"], count: onlyShared },
    { message: t["review.added"], count: isReapproval ? count("new") : 0 },
    { message: t["review.removed"], count: count("removed") },
    { message: t["review.blocked"], count: count("blocked") },
  ].filter((fact) => fact.count > 0);

  if (facts.length === 0)
    return (
      <p className="notdef-summary notdef-muted">{t[open.length > 0 ? "review.calm" : "review.nothing"]}</p>
    );
  return (
    <ul className="notdef-summary">
      {facts.map(({ message, count, about }) => {
        const severity = about && worstSeverity(about.map((item) => ({ severity: itemSeverity(item) })));
        const text = message(count, about?.every(({ kind }) => kind === "tool") ?? false);
        return (
          <li key={text} data-severity={severity}>
            {severity && <Icon name={severity} label={t[`severity.${severity}`]} />}
            {text}
          </li>
        );
      })}
    </ul>
  );
});
