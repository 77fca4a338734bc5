import type { Decision, Review } from "@notdef/core";
import { type ReactElement, useDeferredValue, useMemo, useReducer, useState } from "react";
import { useMessages } from "../appearance.tsx";
import { focusRefusal } from "../dialog/frame.tsx";
import { Header } from "../dialog/header.tsx";
import type { Submit } from "../dialog/use-submit.ts";
import { Checkbox, tickOf } from "./entry-checkbox.tsx";
import { EntryDocument, type Jump } from "./entry-document.tsx";
import { type EntryActions, EntryList } from "./entry-list.tsx";
import { awaitsDecision, type Expanded, matching, outline } from "./outline.ts";
import { ReviewFooter } from "./review-footer.tsx";
import { initialSelection, reduceSelection } from "./selection.ts";
import { Summary } from "./summary.tsx";

type ReviewContentProps = {
  review: Review;
  requireViewing: boolean;
  waiting?: number;
  answer: Submit<Decision>;
  onDismiss: () => void;
};

const MIN_ITEMS_TO_FILTER = 8;

export function ReviewContent({
  review: given,
  requireViewing,
  waiting,
  answer,
  onDismiss,
}: ReviewContentProps): ReactElement {
  const t = useMessages();
  // A review with other content gets a new key, so an equal copy of this one need not render anew.
  const [review] = useState(given);
  const [selection, dispatch] = useReducer(reduceSelection, review, initialSelection);
  const [expanded, setExpanded] = useState<Expanded>({ shared: false, earlier: false });
  const [typed, setTyped] = useState("");
  const filter = useDeferredValue(typed.trim());
  const [jump, setJump] = useState<Jump>();
  const [currentKey, setCurrentKey] = useState<string>();

  const outlined = useMemo(() => outline(review, expanded), [review, expanded]);
  const entries = useMemo(() => (filter ? matching(review, filter) : outlined), [review, outlined, filter]);
  const actions = useMemo(
    (): EntryActions => ({
      dispatch,
      onOpen(key, enter) {
        setCurrentKey(key);
        setJump({ key, enter });
      },
      onToggle: (fold) => setExpanded((folds) => ({ ...folds, [fold]: !folds[fold] })),
    }),
    [],
  );

  const open = review.items.filter(awaitsDecision);
  const keysOf = (some: typeof entries): string[] => some.flatMap(({ items }) => items.map(({ key }) => key));
  const ordinaryKeys = useMemo(
    () => entries.flatMap(({ severity, items }) => (severity === "note" ? items.map(({ key }) => key) : [])),
    [entries],
  );
  const title =
    open.length === 0
      ? t["review.titleNothing"]
      : open.some(({ status }) => status === "changed")
        ? t["review.titleChanged"]
        : t["review.title"](
            open.length,
            open.every(({ kind }) => kind === "tool"),
          );

  const filterBy = (text: string): void => {
    setTyped(text);
    setJump(undefined);
    setCurrentKey(undefined);
  };
  const showItem = (key: string): void => {
    setTyped("");
    actions.onOpen(outlined.find(({ items }) => items.some((item) => item.key === key))?.key ?? key);
  };

  return (
    <>
      <Header
        title={title}
        server={review.server}
        waiting={waiting}
        onDismiss={open.length > 0 ? onDismiss : undefined}
      >
        <Summary
          review={review}
          onlyShared={outlined.find(({ type }) => type === "shared")?.items.length ?? 0}
        />
      </Header>
      {review.items.length > 0 && (
        <div className="notdef-body" data-panes={open.length > 0 ? 2 : 1}>
          {open.length > 0 && (
            <div className="notdef-sidebar">
              <div className="notdef-toolbar">
                {review.items.length >= MIN_ITEMS_TO_FILTER && (
                  <input
                    type="search"
                    className="notdef-filter"
                    aria-label={t["review.filter"]}
                    placeholder={t["review.filter"]}
                    value={typed}
                    onChange={({ target }) => filterBy(target.value)}
                    onKeyDown={({ key }) => key === "Escape" && filterBy("")}
                  />
                )}
                {ordinaryKeys.length > 1 && (
                  <label className="notdef-select-all">
                    <Checkbox
                      tick={tickOf(ordinaryKeys, selection)}
                      onChange={(to) =>
                        dispatch({ set: "selected", keys: to ? ordinaryKeys : keysOf(entries), to })
                      }
                    />
                    {t["review.selectAll"]}
                  </label>
                )}
              </div>
              <EntryList
                entries={entries}
                selection={selection}
                current={Math.max(
                  0,
                  entries.findIndex(({ key }) => key === currentKey),
                )}
                isEarlierOpen={expanded.earlier}
                actions={actions}
              />
              <button
                type="button"
                className="notdef-skip notdef-button"
                onClick={({ currentTarget }) => focusRefusal(currentTarget.closest(".notdef-dialog"))}
              >
                {t["review.skip"]}
              </button>
            </div>
          )}
          <EntryDocument
            entries={entries}
            selection={selection}
            expanded={expanded}
            jump={jump}
            filter={filter}
            watchesAll={requireViewing}
            actions={actions}
            onScrolledTo={setCurrentKey}
            empty={t["review.noMatch"]}
          />
        </div>
      )}
      <ReviewFooter
        review={review}
        selection={selection}
        requireViewing={requireViewing}
        onShowItem={showItem}
        {...answer}
      />
    </>
  );
}
