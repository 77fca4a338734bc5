import type { Decision, Review } from "@notdef/core";
import { createReviewPrompt } from "@notdef/prompt";
import { hasOwnEvidence, itemsOf, matching, type Outline, reviewTitle } from "@notdef/prompt/internal";
import { type ReactElement, useCallback, useDeferredValue, useEffect, useMemo, useState } from "react";
import { useMessages } from "../appearance.tsx";
import { TabList, TabPanel, Tabs } from "../descriptor/tabs.tsx";
import { Header } from "../dialog/header.tsx";
import type { Submit } from "../dialog/use-submit.ts";
import { usePrompt } from "../use-prompt.ts";
import { Earlier } from "./asides.tsx";
import { PromptContext } from "./context.ts";
import { Everything } from "./everything.tsx";
import { ItemRows } from "./item-rows.tsx";
import { Overview } from "./overview.tsx";
import { type Jump, Pane } from "./pane.tsx";
import { ReviewFooter } from "./review-footer.tsx";
import { Summary } from "./summary.tsx";
import { Filter, SelectAll } from "./toolbar.tsx";

type ReviewBodyProps = {
  review: Review;
  requireViewing: boolean;
  answer: Submit<Decision>;
  waiting?: number;
  onDismiss?: () => void;
};

type View = "overview" | "everything";

const MIN_ITEMS_TO_FILTER = 8;

/** Another server's review is another prompt, and inherits nothing. The same server's next one is an update of it. */
export function ReviewBody(props: ReviewBodyProps): ReactElement {
  return <Body key={`${props.review.server.id} ${props.requireViewing}`} {...props} />;
}

function Body({ review, requireViewing, answer, waiting, onDismiss }: ReviewBodyProps): ReactElement {
  const t = useMessages();
  const [prompt] = useState(() => createReviewPrompt(review, { requireViewing }));
  useEffect(() => prompt.update(review), [prompt, review]);
  const state = usePrompt(prompt);
  const { groups, blocked, removed, earlier, isUpdate, isShort } = state;
  const outline = useMemo(
    (): Outline => ({ groups, blocked, removed, earlier, isUpdate, isShort }),
    [groups, blocked, removed, earlier, isUpdate, isShort],
  );

  // A host that requires viewing gets the view in which scrolling is enough.
  const [wanted, setView] = useState<View>(requireViewing && !isUpdate ? "everything" : "overview");
  const view = isShort ? "everything" : wanted;
  const [typed, setTyped] = useState("");
  const filter = useDeferredValue(typed.trim());
  const [jump, setJump] = useState<Jump>();
  const jumpTo = useCallback((anchor: number) => setJump({ anchor }), []);

  const all = useMemo(() => {
    const found = groups.filter(({ severity }) => severity !== "note");
    return itemsOf([...found, ...blocked, ...groups.slice(found.length)]).concat(removed);
  }, [groups, blocked, removed]);
  const shown = useMemo(() => (filter ? matching(all.concat(earlier), filter) : all), [all, earlier, filter]);

  const show = (next: View, text: string, anchor?: number): void => {
    setView(next);
    setTyped(text);
    setJump(anchor === undefined ? undefined : { anchor });
  };
  const showItem = (key: string): void => {
    const index = groups.findIndex(({ keys }) => keys.includes(key));
    const group = groups[index];
    const isInOverview =
      view === "overview" &&
      group &&
      (isUpdate ? group.items[0]?.status === "changed" : hasOwnEvidence(group.kind));
    if (isInOverview) show("overview", "", index);
    else
      show(
        "everything",
        "",
        all.findIndex((item) => item.key === key),
      );
  };

  const pane = (
    <Pane
      hasSkipLink={all.length > 1}
      jump={filter ? undefined : jump}
      showing={`${view} ${filter}`}
      fitTo={isShort && groups.length > 0 ? outline : undefined}
    >
      {filter && shown.length === 0 && <p className="notdef-empty">{t["review.noMatch"]}</p>}
      {view === "everything" && <Everything items={shown} foldsShared={!filter} include={jump?.anchor} />}
      {view === "everything" && !filter && earlier.length > 0 && <Earlier items={earlier} />}
      {view === "overview" &&
        (filter ? (
          <ItemRows items={shown} />
        ) : (
          <Overview outline={outline} include={jump?.anchor} onJump={jumpTo} />
        ))}
    </Pane>
  );
  const changeView = (next: View): void => show(next, typed);
  const views: [View, string][] = [
    ["overview", t["review.overview"]],
    ["everything", t["review.everything"]],
  ];

  return (
    <PromptContext.Provider value={prompt}>
      <Header
        title={reviewTitle(outline, t)}
        server={state.review.server}
        waiting={waiting}
        onDismiss={groups.length > 0 ? onDismiss : undefined}
      >
        <Summary outline={outline} />
      </Header>
      {all.length + earlier.length > 0 && (
        <Tabs current={view} onChange={changeView}>
          <div className="notdef-body" dir={undefined} data-length={isShort ? "short" : "long"}>
            <div className="notdef-toolbar">
              {!isShort && <TabList label={t["view.label"]} views={views} onChange={changeView} />}
              {(view === "everything" || filter) && <SelectAll among={shown} />}
              {(!isShort || all.length >= MIN_ITEMS_TO_FILTER || typed) && (
                <Filter text={typed} onChange={(text) => show(view, text)} />
              )}
            </div>
            {isShort ? (
              pane
            ) : (
              <TabPanel className="notdef-body" view={view}>
                {pane}
              </TabPanel>
            )}
          </div>
        </Tabs>
      )}
      <ReviewFooter state={state} onShowItem={showItem} {...answer} />
    </PromptContext.Provider>
  );
}
