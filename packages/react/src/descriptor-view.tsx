import type { Item } from "@notdef/core";
import type { ReactElement } from "react";
import { type Appearance, rootAttributes, Wording } from "./appearance.tsx";
import { ItemCard } from "./descriptor/item-card.tsx";

export type DescriptorViewProps = Appearance & {
  /** One of a review's items. */
  item: Item;
};

/** One item as the approval dialog shows it, with its findings and every view, and nothing to decide. */
export function DescriptorView({ item, ...appearance }: DescriptorViewProps): ReactElement {
  return (
    <Wording messages={appearance.messages}>
      <div {...rootAttributes("notdef-panel", appearance)} lang={appearance.messages?.locale}>
        <ItemCard key={`${item.digest} ${item.changes.length}`} item={item} form={item} />
      </div>
    </Wording>
  );
}
