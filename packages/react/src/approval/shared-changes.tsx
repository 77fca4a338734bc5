import type { Item } from "@notdef/core";
import type { SharedChange } from "@notdef/core/internal";
import { type ReactElement, type ReactNode, useId, useState } from "react";
import { useMessages } from "../appearance.tsx";
import { Blocks } from "../blocks.tsx";
import { ChangeDiff } from "../descriptor/changes-view.tsx";
import { Notice } from "../descriptor/findings.tsx";
import { ItemName } from "../descriptor/item-name.tsx";

type SharedChangesProps = {
  shared: SharedChange[];
  onlyShared: number;
  isListed: boolean;
  onToggle: () => void;
  checkbox: ReactNode;
};

const heightOf = (): number => 110;

/** The small changes that many items have in common, each shown once. */
export function SharedChanges({
  shared,
  onlyShared,
  isListed,
  onToggle,
  checkbox,
}: SharedChangesProps): ReactElement {
  const t = useMessages();
  const id = useId();
  const render = ({ change, items }: SharedChange, index: number): ReactElement => (
    <div key={index} className="notdef-shared">
      <ChangeDiff change={change} />
      <Bearers items={items} />
    </div>
  );
  return (
    <article className="notdef-card" aria-labelledby={id}>
      <div className="notdef-card-head">
        {checkbox}
        <h3 id={id}>{t["shared.title"]}</h3>
      </div>
      {onlyShared > 0 && (
        <Notice>
          {t["shared.explain"](onlyShared)}{" "}
          <button type="button" className="notdef-link" aria-expanded={isListed} onClick={onToggle}>
            {t["shared.list"]}
          </button>
        </Notice>
      )}
      <div className="notdef-view">
        <Blocks entries={shared} render={render} heightOf={heightOf} blockHeight={3000} />
      </div>
    </article>
  );
}

function Bearers({ items }: { items: Item[] }): ReactElement {
  const t = useMessages();
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="notdef-fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t["shared.in"](items.length)}</summary>
      <div className="notdef-names">
        {isOpen && items.map((item) => <ItemName key={item.key} item={item} />)}
      </div>
    </details>
  );
}
