import type { KeyboardEvent, ReactElement } from "react";
import { useMessages } from "../appearance.tsx";

export type View = "changes" | "fields" | "hidden" | "bytes";

type TabsProps = { id: string; views: View[]; current: View; onChange: (view: View) => void };

/** The panel's id is `${id}panel`, and each tab's is `${id}${view}`. */
export function Tabs({ id, views, current, onChange }: TabsProps): ReactElement {
  const t = useMessages();

  const move = (event: KeyboardEvent<HTMLElement>): void => {
    const forward = getComputedStyle(event.currentTarget).direction === "rtl" ? -1 : 1;
    const index = views.indexOf(current);
    const next = { ArrowRight: index + forward, ArrowLeft: index - forward, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    const wrapped = (next + views.length) % views.length;
    onChange(views[wrapped] as View);
    (event.currentTarget.children[wrapped] as HTMLElement).focus();
  };

  return (
    <div className="notdef-segmented" role="tablist" aria-label={t["view.label"]} onKeyDown={move}>
      {views.map((view) => (
        <button
          key={view}
          id={id + view}
          type="button"
          role="tab"
          aria-selected={view === current}
          aria-controls={`${id}panel`}
          tabIndex={view === current ? 0 : -1}
          onClick={() => onChange(view)}
        >
          {t[`view.${view}`]}
        </button>
      ))}
    </div>
  );
}
