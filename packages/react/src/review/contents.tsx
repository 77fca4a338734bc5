import type { Group } from "@notdef/prompt";
import { groupTitle, type Outline, quotesOf } from "@notdef/prompt/internal";
import type { ReactElement, ReactNode } from "react";
import { useMessages } from "../appearance.tsx";
import { Icon } from "../icon.tsx";
import { Pieces } from "../text/untrusted.tsx";
import { selectionOf } from "./choice.tsx";
import { useReviewValue } from "./context.ts";
import { Names } from "./item-rows.tsx";

type ContentsProps = { groups: Group[]; outline: Outline; onJump: (group: Group) => void };

const MAX_LINES = 16;

/** An update at a glance. It has no controls: those come after the evidence. */
export function ChangeContents({ groups, outline, onJump }: ContentsProps): ReactElement {
  const t = useMessages();
  return (
    <nav className="notdef-contents" aria-label={t["section.contents"]}>
      {groups.slice(0, MAX_LINES).map((group) => (
        <Line key={group.id} group={group} name={groupTitle(group, outline, t)} onJump={onJump}>
          <Names items={group.items} most={2} />
        </Line>
      ))}
    </nav>
  );
}

/** Where there are more findings than a screen holds, none waits below the fold behind the others. */
export function FindingContents({ groups, outline, onJump }: ContentsProps): ReactElement {
  const t = useMessages();
  return (
    <nav className="notdef-contents" data-quotes="" aria-label={t["group.attention"]}>
      {quotesOf(groups, MAX_LINES).map(({ group, quote }, index) => (
        <Line key={index} group={group} name={<Names items={group.items} most={1} />} onJump={onJump}>
          {quote ? <Pieces pieces={quote} isStatic /> : groupTitle(group, outline, t)}
        </Line>
      ))}
    </nav>
  );
}

type LineProps = Pick<ContentsProps, "onJump"> & { group: Group; name: ReactNode; children: ReactNode };

function Line({ group, name, onJump, children }: LineProps): ReactElement {
  const t = useMessages();
  const { severity, items } = group;
  const isSelected = useReviewValue((state) => selectionOf(items, state) === "on");
  return (
    <button type="button" onClick={() => onJump(group)}>
      <span className="notdef-contents-sign">
        {severity !== "note" && <Icon name={severity} label={t[`severity.${severity}`]} />}
      </span>
      <span className="notdef-line-name">{name}</span> <span className="notdef-line-lead">{children}</span>
      <span className="notdef-contents-sign">
        {isSelected && <Icon name="check" label={t["choice.selected"]} />}
      </span>
    </button>
  );
}
