import { memo, type ReactElement, type UIEvent, useEffect, useId, useLayoutEffect, useRef } from "react";
import { useMessages } from "../appearance.tsx";
import { Blocks } from "../blocks.tsx";
import { ItemCard } from "../descriptor/item-card.tsx";
import { Icon } from "../icon.tsx";
import { onceInView } from "../in-view.ts";
import { EntryCheckbox, entryTick, type Tick } from "./entry-checkbox.tsx";
import type { EntryActions } from "./entry-list.tsx";
import type { Entry, Expanded } from "./outline.ts";
import { chosenForm, type Selection } from "./selection.ts";
import { SharedChanges } from "./shared-changes.tsx";

/** A request to scroll to an entry. A new object asks again. */
export type Jump = { key: string; enter?: boolean };

type EntryDocumentProps = {
  entries: Entry[];
  selection: Selection;
  expanded: Expanded;
  jump: Jump | undefined;
  /** What `entries` were filtered by. */
  filter: string;
  /** Whether ordinary entries, too, report that they have been in view. */
  watchesAll: boolean;
  actions: EntryActions;
  onScrolledTo: (key: string) => void;
  /** Shown when there are no entries. */
  empty: string;
};

const heightOf = (entry: Entry): number =>
  entry.type !== "item"
    ? 200
    : 170 + (entry.changes.length > 0 ? entry.changes.length * 90 : entry.item.canonical.length / 3.5);

/** Every entry, one below the other, so that reading it all takes only scrolling. */
export function EntryDocument({
  entries,
  selection,
  expanded,
  jump,
  filter,
  watchesAll,
  actions,
  onScrolledTo,
  empty,
}: EntryDocumentProps): ReactElement {
  const t = useMessages();
  const ref = useRef<HTMLElement>(null);
  const target = entries.findIndex(({ key }) => key === jump?.key);
  // After a jump the entry asked for stays current, even where the document is too short to bring it to the top.
  const followsScroll = useRef(true);
  const follow = (): void => {
    followsScroll.current = true;
  };

  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new jump or filter scrolls
  useLayoutEffect(() => {
    const section = ref.current?.querySelector<HTMLElement>(`[data-entry="${target}"]`);
    if (!section) {
      if (filter) ref.current?.scrollTo?.(0, 0);
      return;
    }
    followsScroll.current = false;
    section.scrollIntoView?.({ block: "start" });
    if (jump?.enter) section.focus({ preventScroll: true });
  }, [jump, filter]);

  const track = ({ currentTarget }: UIEvent<HTMLElement>): void => {
    if (!followsScroll.current) return;
    const { left, width, top } = currentTarget.getBoundingClientRect();
    const atTop = currentTarget.ownerDocument.elementFromPoint(left + width / 2, top + 48);
    const entry = entries[Number(atTop?.closest<HTMLElement>("[data-entry]")?.dataset.entry)];
    if (entry) onScrolledTo(entry.key);
  };

  const render = (entry: Entry, index: number): ReactElement => (
    <Section
      key={entry.key}
      entry={entry}
      index={index}
      tick={entryTick(entry, selection)}
      isAsSent={selection.asSent.has(entry.key)}
      isWatched={entry.items.length > 0 && (watchesAll || entry.severity !== "note")}
      isExpanded={entry.type !== "item" && expanded[entry.type]}
      actions={actions}
    />
  );
  return (
    <section
      ref={ref}
      className="notdef-document notdef-scroll"
      aria-label={t["review.document"]}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a pane that scrolls must take the focus
      tabIndex={0}
      onScroll={track}
      onWheel={follow}
      onPointerDown={follow}
      onKeyDown={follow}
    >
      {entries.length === 0 && <p className="notdef-empty">{empty}</p>}
      <Blocks
        entries={entries}
        render={render}
        heightOf={heightOf}
        blockHeight={1800}
        include={target}
        eager={50}
      />
    </section>
  );
}

type SectionProps = {
  entry: Entry;
  index: number;
  tick: Tick;
  isAsSent: boolean;
  isWatched: boolean;
  isExpanded: boolean;
  actions: EntryActions;
};

const Section = memo(function Section({
  entry,
  index,
  tick,
  isAsSent,
  isWatched,
  isExpanded,
  actions,
}: SectionProps): ReactElement {
  const t = useMessages();
  const ref = useRef<HTMLDivElement>(null);
  const { dispatch, onOpen, onToggle } = actions;

  useEffect(() => {
    if (!isWatched || !ref.current) return;
    const evidence = [
      ...ref.current.querySelectorAll(entry.severity === "note" ? ".notdef-view" : "[data-evidence] li"),
    ];
    return onceInView(evidence, 0, () =>
      dispatch({ set: "seen", keys: entry.items.map(({ key }) => key), to: true }),
    );
  }, [isWatched, entry, dispatch]);

  const checkbox = <EntryCheckbox entry={entry} tick={tick} dispatch={dispatch} onOpen={onOpen} />;
  return (
    <div ref={ref} className="notdef-section" data-entry={index} tabIndex={-1}>
      {entry.type === "item" && (
        <ItemCard
          item={entry.item}
          form={entry.items.length > 0 ? chosenForm(entry.item, isAsSent) : entry.item}
          changes={entry.changes}
          checkbox={checkbox}
          formChoice={
            entry.item.cleaned &&
            entry.items.length > 0 && (
              <FormChoice
                isAsSent={isAsSent}
                onChange={(to) => dispatch({ set: "asSent", keys: [entry.key], to })}
              />
            )
          }
        />
      )}
      {entry.type === "shared" && (
        <SharedChanges
          shared={entry.shared}
          onlyShared={entry.items.length}
          isListed={isExpanded}
          onToggle={() => onToggle("shared")}
          checkbox={checkbox}
        />
      )}
      {entry.type === "earlier" && (
        <button
          type="button"
          className="notdef-disclosure"
          aria-expanded={isExpanded}
          onClick={() => onToggle("earlier")}
        >
          <Icon name="chevron" />
          {t["group.earlier"](entry.count)}
        </button>
      )}
    </div>
  );
});

function FormChoice({
  isAsSent,
  onChange,
}: {
  isAsSent: boolean;
  onChange: (isAsSent: boolean) => void;
}): ReactElement {
  const t = useMessages();
  const name = useId();
  return (
    <div className="notdef-choice" role="radiogroup" aria-label={t["item.deliver"]}>
      {[false, true].map((asSent) => (
        <label key={String(asSent)}>
          <input
            type="radio"
            className="notdef-checkbox"
            name={name}
            checked={asSent === isAsSent}
            onChange={() => onChange(asSent)}
          />
          {t[asSent ? "item.asSent" : "item.cleaned"]}
        </label>
      ))}
    </div>
  );
}
