import type { Group } from "@notdef/prompt";
import {
  areTools,
  asidesOf,
  groupTitle,
  hasOwnEvidence,
  itemsOf,
  type Outline,
  releaseNotes,
} from "@notdef/prompt/internal";
import { memo, type ReactElement, type ReactNode, useMemo } from "react";
import { useMessages } from "../appearance.tsx";
import { Blocks } from "../blocks.tsx";
import { Earlier, Passages, Removed } from "./asides.tsx";
import { ChangeContents, FindingContents } from "./contents.tsx";
import { EvidenceGroup, FoldedGroup, NotesGroup } from "./groups.tsx";

type OverviewProps = {
  outline: Outline;
  /** The index of a group to render now, wherever it is. */
  include: number | undefined;
  onJump: (anchor: number) => void;
};

const GROUPS_ON_A_SCREEN = 3;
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
  const jumpTo = (group: Group): void => onJump(anchors.get(group) as number);
  const listed = (some: Group[]): ReactNode =>
    some.length > 0 && (
      <Blocks
        entries={some}
        render={render}
        heightOf={evidenceHeight}
        blockHeight={2000}
        include={some.indexOf(groups[include ?? -1] as Group)}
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
      <Section title={t["group.attention"]}>
        {urgent.length > GROUPS_ON_A_SCREEN && (
          <FindingContents groups={urgent} outline={outline} onJump={jumpTo} />
        )}
        {listed(urgent)}
      </Section>
      {isUpdate ? (
        <>
          <Section
            title={
              paused.length > 0 ? t["review.paused"](paused.length, areTools(paused)) : t["section.contents"]
            }
          >
            {others.length > 1 && <ChangeContents groups={others} outline={outline} onJump={jumpTo} />}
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

function Section({ title, children }: { title: string; children: ReactNode }): ReactElement | null {
  if (![children].flat().some(Boolean)) return null;
  return (
    <div className="notdef-part">
      <h3>{title}</h3>
      {children}
    </div>
  );
}
