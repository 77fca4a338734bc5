import type { Group } from "@notdef/prompt";
import { adviceOn, claimOf, formOf, leadOf, type Note } from "@notdef/prompt/internal";
import { type ReactElement, useRef, useState } from "react";
import { useMessages } from "../appearance.tsx";
import { EvidenceRow, Row } from "../descriptor/findings.tsx";
import { Icon } from "../icon.tsx";
import { Untrusted } from "../text/untrusted.tsx";
import { Acceptance, Options, spokenName, Tick } from "./choice.tsx";
import { useReviewValue, useSeen } from "./context.ts";
import { Disclosure } from "./disclosure.tsx";
import { ItemRows, Names } from "./item-rows.tsx";
import { Notes } from "./notes.tsx";
import { ReviewCard } from "./review-card.tsx";

/** `anchor` is what a jump looks for. */
type GroupProps = { group: Group; title: string; notes: Note[]; anchor: number };

/** Items that something was found in: who, the server's own words, and then the choice. */
export function EvidenceGroup({ group, title, notes, anchor }: GroupProps): ReactElement {
  const t = useMessages();
  const ref = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);
  const { id, items, evidence, severity } = group;
  const [first] = items as [Group["items"][number]];
  const isBlocked = group.kind === "blocked";
  const isAsSent = useReviewValue(({ choices }) => choices[first.key] === "as-sent");
  useSeen(ref, "[data-evidence] li, .notdef-group-foot", isBlocked ? undefined : id, group);
  const about = items.length === 1 ? spokenName(first, t) : title;

  return (
    <div
      ref={ref}
      className="notdef-group"
      data-anchor={anchor}
      data-kind={group.kind}
      data-severity={severity}
      tabIndex={-1}
    >
      <h4 className="notdef-group-who">
        <Names items={items} most={6} />
        {items.some((item) => claimOf(item) === "deletes") && (
          <span className="notdef-badge" data-strong="">
            {t["item.deletes"]}
          </span>
        )}
        {first.status !== "new" && <span className="notdef-badge">{t[`status.${first.status}`]}</span>}
      </h4>
      <div className="notdef-group-evidence">
        {evidence.map((each, index) => (
          <EvidenceRow key={index} evidence={each} />
        ))}
        {evidence.length === 0 && !isBlocked && (
          <Row
            severity={severity}
            title={title}
            why={t[group.kind === "concealed" ? "because.concealed" : "because.suspicious"]}
          />
        )}
      </div>
      {notes.length > 0 && <Notes notes={notes} isNamed={items.length > 1} />}
      <div className="notdef-group-foot">
        <Disclosure isOpen={isOpen} onChange={setOpen}>
          {t[items.length === 1 ? "item.open" : "shared.list"]}
        </Disclosure>
        {(isBlocked || group.kind === "concealed") && (
          <span className="notdef-group-advice">{adviceOn(first, formOf(first, isAsSent), t)}</span>
        )}
        {!isBlocked && <Options items={items} about={about} />}
      </div>
      {isOpen && <Members group={group} />}
    </div>
  );
}

/** A kind of change, or an update's new items. Its control comes last, so that reaching it is reading it. */
export function NotesGroup({ group, title, notes, anchor }: GroupProps): ReactElement {
  const t = useMessages();
  const ref = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);
  const { id, items, kind, severity } = group;
  useSeen(ref, ".notdef-group-foot", id, group);
  return (
    <div ref={ref} className="notdef-group" data-anchor={anchor} data-kind={kind} tabIndex={-1}>
      <h4 className="notdef-group-head" data-severity={severity}>
        {severity !== "note" && <Icon name={severity} label={t[`severity.${severity}`]} />}
        {title}
      </h4>
      <Notes notes={notes} isNamed />
      <div className="notdef-group-foot">
        <Disclosure isOpen={isOpen} onChange={setOpen}>
          {t[items.length === 1 ? "item.open" : "shared.list"]}
        </Disclosure>
        <Acceptance items={items} about={title} />
      </div>
      {isOpen && <Members group={group} />}
    </div>
  );
}

const INSTRUCTION_SENTENCES = 6;
const INSTRUCTION_CHARS = 420;

/** New items with nothing found in them, on one line. One tick takes them all. */
export function FoldedGroup({ group, title, anchor }: Omit<GroupProps, "notes">): ReactElement {
  const t = useMessages();
  const ref = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);
  const { id, items, kind, severity } = group;
  // The line says all that makes such a group stand out. It is not enough for a host that requires viewing.
  useSeen(ref, ".notdef-line", severity === "note" ? undefined : id, group);
  const instructions = kind === "instructions" ? items[0] : undefined;
  return (
    <div ref={ref} className="notdef-summed" data-anchor={anchor} data-kind={kind} tabIndex={-1}>
      <div className="notdef-line">
        <Tick items={items} about={title} />
        <Disclosure isOpen={isOpen} onChange={setOpen}>
          <b className="notdef-line-name">
            {title}
            {severity !== "note" && <Icon name={severity} label={t[`severity.${severity}`]} />}
          </b>{" "}
          <span className="notdef-line-lead">
            {instructions ? (
              <Untrusted text={leadOf(instructions, INSTRUCTION_SENTENCES, INSTRUCTION_CHARS)} isStatic />
            ) : (
              <Names items={items} most={kind === "deletes" ? 12 : 5} />
            )}
          </span>
        </Disclosure>
      </div>
      {isOpen && (instructions ? <Members group={group} /> : <ItemRows items={items} />)}
    </div>
  );
}

function Members({ group: { items } }: { group: Group }): ReactElement {
  if (items.length > 1 || !items[0]) return <ItemRows items={items} />;
  return (
    <div className="notdef-rows">
      <ReviewCard item={items[0]} isUnderRow />
    </div>
  );
}
