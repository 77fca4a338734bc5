import type { Item } from "@notdef/core";
import { cardHeight, sharedSubtrees } from "@notdef/prompt/internal";
import { memo, type ReactElement, useMemo } from "react";
import { Blocks } from "../blocks.tsx";
import { ReviewCard } from "./review-card.tsx";

type EverythingProps = {
  items: Item[];
  /** Whether a subtree that several items share is folded after its first showing. */
  foldsShared: boolean;
  /** The index of an item to render now, wherever it is. */
  include: number | undefined;
};

/** Every item, one below the other, so that reading it all takes only scrolling. */
export const Everything = memo(function Everything({
  items,
  foldsShared,
  include,
}: EverythingProps): ReactElement {
  const shared = useMemo(() => (foldsShared ? sharedSubtrees(items) : undefined), [items, foldsShared]);
  const render = (item: Item, index: number): ReactElement => (
    <div key={item.key} className="notdef-section" data-anchor={index} tabIndex={-1}>
      <ReviewCard item={item} shared={shared?.get(item)} />
    </div>
  );
  return (
    <Blocks
      entries={items}
      render={render}
      heightOf={cardHeight}
      blockHeight={2400}
      include={include}
      eager={40}
    />
  );
});
