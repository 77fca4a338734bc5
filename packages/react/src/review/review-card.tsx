import type { Item } from "@notdef/core";
import { formOf, itemSeverity, worstSeverity } from "@notdef/prompt/internal";
import { memo, type ReactElement, useRef } from "react";
import { useMessages } from "../appearance.tsx";
import { ItemCard } from "../descriptor/item-card.tsx";
import { Acceptance, Forget, Options, spokenName, Tick } from "./choice.tsx";
import { useReviewValue, useSeen } from "./context.ts";

type ReviewCardProps = {
  item: Item;
  shared?: Map<string, Item>;
  /** The row above it has the checkbox already. */
  isUnderRow?: boolean;
};

/** An item in full, with its one choice after its evidence. */
export const ReviewCard = memo(function ReviewCard({
  item,
  shared,
  isUnderRow,
}: ReviewCardProps): ReactElement {
  const t = useMessages();
  const ref = useRef<HTMLDivElement>(null);
  const { key, status } = item;
  const choice = useReviewValue(({ choices }) => choices[key]);
  const isNewAlarm = status === "new" && itemSeverity(item) !== "note";
  useSeen(ref, isNewAlarm ? "[data-evidence] li" : "[data-evidence] li, .notdef-view", choice && key, item);

  const props = { items: [item], about: spokenName(item, t) };
  const hasOptions = item.cleaned !== undefined || worstSeverity(item.findings) !== "note";
  return (
    <div ref={ref}>
      <ItemCard
        item={item}
        form={choice ? formOf(item, choice === "as-sent") : item}
        shared={shared}
        atName={status === "new" && !isNewAlarm && !isUnderRow && <Tick {...props} />}
        atFindings={isNewAlarm && <Options {...props} />}
        atEnd={
          status === "changed" ? (
            hasOptions ? (
              <Options {...props} />
            ) : (
              <Acceptance {...props} />
            )
          ) : (
            status === "removed" && !isUnderRow && <Forget {...props} />
          )
        }
      />
    </div>
  );
});
