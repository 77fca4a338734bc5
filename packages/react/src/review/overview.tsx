import type { Item } from "@notdef/core";
import type { Group } from "@notdef/prompt";
import {
  type Aside,
  areTools,
  asidesOf,
  groupTitle,
  hasOwnEvidence,
  itemsOf,
  type Outline,
  releaseNotes,
} from "@notdef/prompt/internal";
import { memo, type ReactElement, type ReactNode, useMemo, useState } from "react";
import { useMessages } from "../appearance.tsx";
import { Blocks } from "../blocks.tsx";
import { Icon } from "../icon.tsx";
import { Untrusted } from "../text/untrusted.tsx";
import { Forget, selectionOf } from "./choice.tsx";
import { useReviewValue } from "./context.ts";
import { Disclosure } from "./disclosure.tsx";
import { EvidenceGroup, FoldedGroup, NotesGroup } from "./groups.tsx";
import { ItemRows, Names } from "./item-rows.tsx";

type OverviewProps = {
  outline: Outline;
  /** The index of a group to render now, wherever it is. */
  include: number | undefined;
  onJump: (anchor: number) => void;
};

const evidenceHeight = (): number => 160;

/** What a person must weigh, first and once. Everything else is one step away. */
export const Overview = memo(function Overview({ outline, include, onJump }: OverviewProps): ReactElement {
  const t = useMessages();
  const { groups, blocked, removed, earlier, isUpdate } = outline;
  const notes = useMemo(() => releaseNotes(outline), [outline]);
  const asides = useMemo(() => (isUpdate ? [] : asidesOf(outline, t)), [outline, isUpdate, t]);
  const anchors = useMemo(() => new Map(groups.map((group, index) => [group, index])), [groups]);

  const render = (group: Group): ReactElement => {
    const props = { group, title: groupTitle(group, outline, t), anchor: anchors.get(group) ?? -1 };
    const own = notes.get(group.id) ?? [];
    if (hasOwnEvidence(group.kind)) return <EvidenceGroup key={group.id} {...props} notes={own} />;
    return own.length > 0 ? (
      <NotesGroup key={group.id} {...props} notes={own} />
    ) : (
      <FoldedGroup key={group.id} {...props} />
    );
  };
  const listed = (some: Group[]): ReactNode =>
    some.length > 0 && (
      <Blocks
        entries={some}
        render={render}
        heightOf={evidenceHeight}
        blockHeight={2000}
        include={include}
        eager={8}
      />
    );
  const boxed = (some: Group[]): ReactNode =>
    some.length > 0 && <div className="notdef-box">{some.map(render)}</div>;

  // A danger among an update's changes ranks above a mere warning, so the findings need not all come first.
  const firstOther = groups.findIndex(({ kind }) => !hasOwnEvidence(kind));
  const [urgent, others] =
    firstOther < 0 ? [groups, []] : [groups.slice(0, firstOther), groups.slice(firstOther)];
  const isRest = ({ kind }: Group): boolean => kind === "instructions" || kind === "extras";
  const paused = itemsOf(groups).filter(({ status }) => status === "changed");

  return (
    <div className="notdef-overview">
      <Section title={t["group.attention"]}>{listed(urgent)}</Section>
      {isUpdate ? (
        <>
          <Section
            title={
              paused.length > 0 ? t["review.paused"](paused.length, areTools(paused)) : t["section.contents"]
            }
          >
            {others.length > 1 && (
              <nav className="notdef-contents" aria-label={t["section.contents"]}>
                {others.slice(0, MAX_CONTENTS).map((group) => (
                  <ContentsLine
                    key={group.id}
                    group={group}
                    title={groupTitle(group, outline, t)}
                    onJump={() => onJump(anchors.get(group) as number)}
                  />
                ))}
              </nav>
            )}
            {listed(others)}
          </Section>
          {removed.length > 0 && <Removed items={removed} />}
        </>
      ) : (
        <>
          <Section title={t["section.claims"]}>{boxed(others.filter((group) => !isRest(group)))}</Section>
          <Section title={t["section.rest"]}>{boxed(others.filter(isRest))}</Section>
        </>
      )}
      <Section title={t["group.blocked"]}>{listed(blocked)}</Section>
      <Section title={t["section.aside"]}>
        {asides.length > 0 && (
          <div className="notdef-box">
            {asides.map((aside, index) => (
              <Passages key={index} aside={aside} />
            ))}
          </div>
        )}
      </Section>
      {earlier.length > 0 && <Earlier items={earlier} />}
    </div>
  );
});

const MAX_CONTENTS = 16;

function Section({ title, children }: { title: string; children: ReactNode }): ReactElement | null {
  if (![children].flat().some(Boolean)) return null;
  return (
    <div className="notdef-part">
      <h3>{title}</h3>
      {children}
    </div>
  );
}

function ContentsLine({
  group,
  title,
  onJump,
}: {
  group: Group;
  title: string;
  onJump: () => void;
}): ReactElement {
  const t = useMessages();
  const { severity, items } = group;
  const isSelected = useReviewValue((state) => selectionOf(items, state) === "on");
  return (
    <button type="button" onClick={onJump} data-severity={severity}>
      <span className="notdef-contents-sign">
        {severity !== "note" && <Icon name={severity} label={t[`severity.${severity}`]} />}
      </span>
      <span className="notdef-line-name">{title}</span>{" "}
      <span className="notdef-line-lead">
        <Names items={items} most={1} />
      </span>
      <span className="notdef-contents-sign">
        {isSelected && <Icon name="check" label={t["choice.selected"]} />}
      </span>
    </button>
  );
}

function Removed({ items }: { items: Item[] }): ReactElement {
  const t = useMessages();
  const [isOpen, setOpen] = useState(false);
  const title = t["group.gone"](items.length, areTools(items));
  return (
    <div className="notdef-group" data-kind="removed">
      <div className="notdef-group-foot">
        <Disclosure isOpen={isOpen} onChange={setOpen}>
          <b>{title}</b> <Names items={items} most={2} />
        </Disclosure>
        <Forget items={items} about={title} />
      </div>
      {isOpen && <ItemRows items={items} />}
    </div>
  );
}

const passageHeight = (): number => 60;

function Passages({ aside: { title, passages } }: { aside: Aside }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const render = ({ text, items }: Aside["passages"][number], index: number): ReactElement => (
    <div key={index} className="notdef-note">
      <div className="notdef-note-who">
        <Names items={items} most={2} />
      </div>
      <div className="notdef-note-lines notdef-prose">
        <Untrusted text={text} />
      </div>
    </div>
  );
  return (
    <div className="notdef-folded">
      <div className="notdef-line">
        <Disclosure isOpen={isOpen} onChange={setOpen}>
          <span>{title}</span>
        </Disclosure>
      </div>
      {isOpen && (
        <div className="notdef-notes">
          <Blocks entries={passages} render={render} heightOf={passageHeight} blockHeight={3000} />
        </div>
      )}
    </div>
  );
}

export function Earlier({ items }: { items: Item[] }): ReactElement {
  const t = useMessages();
  const [isOpen, setOpen] = useState(false);
  return (
    <div className="notdef-earlier">
      <Disclosure isOpen={isOpen} onChange={setOpen}>
        {t["group.earlier"](items.length)}
      </Disclosure>
      {isOpen && <ItemRows items={items} />}
    </div>
  );
}
