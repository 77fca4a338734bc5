import type { Group } from "@notdef/prompt";
import {
  asidesOf,
  groupTitle,
  hasOwnEvidence,
  type Outline,
  releaseNotes,
  type Section,
  sectionsOf,
} from "@notdef/prompt/internal";
import { memo, type ReactElement, useMemo } from "react";
import { useMessages } from "../appearance.tsx";
import { Blocks } from "../blocks.tsx";
import { Earlier, Passages, Removed } from "./asides.tsx";
import { ChangeContents, FindingContents } from "./contents.tsx";
import { EvidenceGroup, FoldedGroup, NotesGroup } from "./groups.tsx";

type OverviewProps = {
  outline: Outline;
  /** The anchor of a group to render now, wherever it is. */
  include: number | undefined;
  /** A group's anchor is its index among the outline's groups, followed by its blocked ones. */
  onJump: (anchor: number) => void;
};

const FINDINGS_ON_A_SCREEN = 3;
const heightOf = (): number => 160;

/** What a person must weigh, first and once. Everything else is one step away. */
export const Overview = memo(function Overview({ outline, include, onJump }: OverviewProps): ReactElement {
  const t = useMessages();
  const { removed, earlier, isUpdate } = outline;
  const sections = useMemo(() => sectionsOf(outline, t), [outline, t]);
  const notes = useMemo(() => releaseNotes(outline), [outline]);
  const asides = useMemo(() => (isUpdate ? [] : asidesOf(outline, t)), [outline, isUpdate, t]);
  const anchored = outline.groups.concat(outline.blocked);

  const renderGroup = (group: Group): ReactElement => {
    const own = notes.get(group.id) ?? [];
    const props = { group, title: groupTitle(group, outline, t), anchor: anchored.indexOf(group) };
    if (hasOwnEvidence(group.kind)) return <EvidenceGroup key={group.id} {...props} notes={own} />;
    return own.length > 0 ? (
      <NotesGroup key={group.id} {...props} notes={own} />
    ) : (
      <FoldedGroup key={group.id} {...props} />
    );
  };
  const renderSection = ({ kind, title, groups }: Section): ReactElement => {
    const contents = { groups, outline, onJump: (group: Group) => onJump(anchored.indexOf(group)) };
    return (
      <div key={kind === "claims" ? title : kind} className="notdef-part">
        <h3>{title}</h3>
        {kind === "findings" && groups.length > FINDINGS_ON_A_SCREEN && <FindingContents {...contents} />}
        {kind === "changes" && groups.length > 1 && <ChangeContents {...contents} />}
        {kind === "claims" ? (
          <div className="notdef-box">{groups.map(renderGroup)}</div>
        ) : (
          <Blocks
            entries={groups}
            render={renderGroup}
            heightOf={heightOf}
            blockHeight={2000}
            include={groups.indexOf(anchored[include ?? -1] as Group)}
            eager={8}
          />
        )}
      </div>
    );
  };

  return (
    <div className="notdef-overview">
      {sections.map(renderSection)}
      {removed.length > 0 && <Removed items={removed} />}
      {asides.length > 0 && (
        <div className="notdef-part">
          <h3>{t["section.aside"]}</h3>
          <div className="notdef-box">
            {asides.map((aside, index) => (
              <Passages key={index} aside={aside} />
            ))}
          </div>
        </div>
      )}
      {earlier.length > 0 && <Earlier items={earlier} />}
    </div>
  );
});
