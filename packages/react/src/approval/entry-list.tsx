import { type KeyboardEvent, memo, type ReactElement, useEffect, useRef } from "react";
import { useMessages } from "../appearance.tsx";
import { Blocks } from "../blocks.tsx";
import { ItemName } from "../descriptor/item-name.tsx";
import { Icon } from "../icon.tsx";
import { EntryCheckbox, entryTick, type Tick } from "./entry-checkbox.tsx";
import type { Entry, Group } from "./outline.ts";
import type { Selection, SelectionAction } from "./selection.ts";

export type EntryActions = {
  dispatch: (action: SelectionAction) => void;
  /** Scrolls the document to an entry, and with `enter` moves the focus there too. */
  onOpen: (key: string, enter?: boolean) => void;
  onToggle: (fold: "shared" | "earlier") => void;
};

type EntryListProps = {
  entries: Entry[];
  selection: Selection;
  current: number;
  isEarlierOpen: boolean;
  actions: EntryActions;
};

const ROW_PX = 30;
const PAGE_ROWS = 10;
const heightOf = (): number => ROW_PX;

/** Navigates the document. It has one row in the Tab order, and the arrow keys move that row. */
export function EntryList({
  entries,
  selection,
  current,
  isEarlierOpen,
  actions,
}: EntryListProps): ReactElement {
  const t = useMessages();
  const ref = useRef<HTMLElement>(null);
  const columnToFocus = useRef<string>(undefined);
  const hasGroups = entries.some(({ group }) => group !== entries[0]?.group);

  useEffect(() => {
    const row = ref.current?.querySelector("[data-current]");
    if (columnToFocus.current)
      (row?.querySelector<HTMLElement>(columnToFocus.current) ?? row?.querySelector("button"))?.focus();
    else if (current > 0 || ref.current?.scrollTop) row?.scrollIntoView?.({ block: "nearest" });
    columnToFocus.current = undefined;
  }, [current]);

  const move = (event: KeyboardEvent): void => {
    const step = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: PAGE_ROWS,
      PageUp: -PAGE_ROWS,
      Home: -Infinity,
      End: Infinity,
    }[event.key];
    const target = event.target as HTMLElement;
    const from = Number(target.closest<HTMLElement>("[data-row]")?.dataset.row);
    const to = Math.max(0, Math.min(from + (step ?? 0), entries.length - 1));
    if (step === undefined || !entries[to]) return;
    event.preventDefault();
    if (to !== current) columnToFocus.current = target.localName;
    actions.onOpen(entries[to].key);
  };

  const render = (entry: Entry, index: number): ReactElement => (
    <Row
      key={entry.key}
      entry={entry}
      index={index}
      heading={hasGroups && entry.group !== entries[index - 1]?.group ? entry.group : undefined}
      tick={entryTick(entry, selection)}
      isCurrent={index === current}
      isOpen={entry.type === "earlier" ? isEarlierOpen : undefined}
      actions={actions}
    />
  );
  return (
    <nav ref={ref} className="notdef-list notdef-scroll" aria-label={t["review.list"]} onKeyDown={move}>
      <Blocks
        entries={entries}
        render={render}
        heightOf={heightOf}
        blockHeight={24 * ROW_PX}
        include={current}
        eager={8}
      />
    </nav>
  );
}

type RowProps = {
  entry: Entry;
  index: number;
  heading?: Group;
  tick: Tick;
  isCurrent: boolean;
  isOpen?: boolean;
  actions: EntryActions;
};

const Row = memo(function Row({
  entry,
  index,
  heading,
  tick,
  isCurrent,
  isOpen,
  actions,
}: RowProps): ReactElement {
  const t = useMessages();
  const tabIndex = isCurrent ? 0 : -1;
  const item = entry.type === "item" ? entry.item : undefined;
  return (
    <>
      {heading && heading !== "earlier" && <div className="notdef-group">{t[`group.${heading}`]}</div>}
      <div
        className="notdef-entry"
        data-row={index}
        data-type={entry.type}
        data-status={item?.status}
        data-current={isCurrent ? "" : undefined}
      >
        <EntryCheckbox
          entry={entry}
          tick={tick}
          tabIndex={tabIndex}
          dispatch={actions.dispatch}
          onOpen={actions.onOpen}
        />
        <button
          type="button"
          tabIndex={tabIndex}
          aria-current={isCurrent || undefined}
          aria-expanded={isOpen}
          // A click that came from the keyboard has no detail.
          onClick={({ detail }) =>
            entry.type === "earlier" ? actions.onToggle("earlier") : actions.onOpen(entry.key, detail === 0)
          }
        >
          {entry.type === "earlier" && <Icon name="chevron" />}
          {(item?.status === "blocked" || item?.status === "removed") && (
            <Icon name={item.status} label={t[`status.${item.status}`]} />
          )}
          <span className="notdef-entry-name">
            {entry.type === "item" ? (
              <ItemName item={entry.item} isStatic />
            ) : entry.type === "shared" ? (
              t["shared.title"]
            ) : (
              t["group.earlier"](entry.count)
            )}
          </span>
          {entry.type === "shared" && entry.items.length > 0 && (
            <small>{t["shared.only"](entry.items.length)}</small>
          )}
          {(item?.kind === "prompt" || item?.kind === "resourceTemplate") && (
            <small>{t.kind(item.kind)}</small>
          )}
          {item?.status === "denied" && <small>{t["status.denied"]}</small>}
          {entry.group === "attention" && (
            <Icon name={entry.severity} label={t[`severity.${entry.severity}`]} />
          )}
        </button>
      </div>
    </>
  );
});
