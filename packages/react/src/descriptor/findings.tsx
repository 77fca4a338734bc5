import type { Change, ChangeReason, Finding, Severity } from "@notdef/core";
import { isAlarm, isConcealed, seriousFirst, worstSeverity } from "@notdef/core/internal";
import type { ReactElement, ReactNode } from "react";
import { useMessages } from "../appearance.tsx";
import { Icon, type IconName } from "../icon.tsx";
import { printableLines } from "../text/marker.tsx";
import { Untrusted } from "../text/untrusted.tsx";
import { Path } from "./path.tsx";

const MAX_PLACES = 3;
const MAX_DECODED_CHARS = 400;

function groupBy<Entry, Key>(entries: Entry[], keyOf: (entry: Entry) => Key): [Key, Entry[]][] {
  const groups = new Map<Key, Entry[]>();
  for (const entry of entries) {
    const group = groups.get(keyOf(entry)) ?? [];
    group.push(entry);
    groups.set(keyOf(entry), group);
  }
  return [...groups];
}

type FindingsProps = {
  findings: Finding[];
  changes?: Change[];
  /** What the person can do about it. */
  advice: string;
  isBlocked?: boolean;
  /** Controls that act on the advice. */
  children?: ReactNode;
};

/** What was found, in plain words: what it is, why it matters, where, and what to do. */
export function Findings({
  findings,
  changes = [],
  advice,
  isBlocked,
  children,
}: FindingsProps): ReactElement | null {
  const t = useMessages();
  const alarms = findings.filter(isAlarm).sort(seriousFirst);
  const seriousChanges = changes.filter(isAlarm);
  if (alarms.length + seriousChanges.length === 0 && !isBlocked) return null;
  return (
    <div className="notdef-findings" data-severity={worstSeverity([...alarms, ...seriousChanges])}>
      {groupBy(seriousChanges, ({ reason }) => reason as ChangeReason).map(([reason, group]) => (
        <Row
          key={reason}
          severity={worstSeverity(group)}
          title={t[`change.${reason}`]}
          why={t[`because.${reason}`]}
        >
          <Places entries={group} render={({ path }) => <Path pointer={path} />} />
        </Row>
      ))}
      {groupBy(alarms, ({ kind }) => kind as Exclude<Finding["kind"], "default" | "enum">).map(
        ([kind, group]) => (
          <Row key={kind} severity={worstSeverity(group)} title={t[`what.${kind}`]} why={t[`why.${kind}`]}>
            <Places entries={group} render={(finding) => <Evidence finding={finding} />} />
          </Row>
        ),
      )}
      <div className="notdef-advice">
        <span>{advice}</span>
        {children}
      </div>
    </div>
  );
}

function Row({
  severity,
  title,
  why,
  children,
}: {
  severity: Severity;
  title: string;
  why: string;
  children: ReactNode;
}): ReactElement {
  const t = useMessages();
  return (
    <div className="notdef-finding" data-evidence="">
      <Icon name={severity} label={t[`severity.${severity}`]} />
      <div>
        <p>
          <b>{title}.</b> {why}
        </p>
        {children}
      </div>
    </div>
  );
}

function Places<Entry>({
  entries,
  render,
}: {
  entries: Entry[];
  render: (entry: Entry) => ReactNode;
}): ReactElement {
  const t = useMessages();
  return (
    <ul className="notdef-places">
      {entries.slice(0, MAX_PLACES).map((entry, index) => (
        <li key={index}>{render(entry)}</li>
      ))}
      {entries.length > MAX_PLACES && <li>{t.andMore(entries.length - MAX_PLACES)}</li>}
    </ul>
  );
}

function Evidence({ finding }: { finding: Finding }): ReactElement {
  const t = useMessages();
  const { kind, path, inKey, count, decoded, match, expected, origin } = finding;
  const isAboutAnother = kind === "name-collision" || kind === "mentions-tool";
  // The marker in the text has all of it.
  const reading =
    decoded &&
    printableLines(decoded.slice(0, MAX_DECODED_CHARS)) +
      (decoded.length > MAX_DECODED_CHARS ? "\u2026" : "");
  return (
    <>
      {kind !== "too-large" && <Path pointer={path} inKey={inKey} />}
      {count !== undefined && isConcealed(finding) && (
        <span>
          {" "}
          {t["marker.characters"](count)}
          {reading && ","}
        </span>
      )}
      {reading && (
        <Quote label={t[kind === "lookalike" ? "marker.imitates" : "marker.reads"]} text={reading} />
      )}
      {expected && <Quote label={t["finding.expected"]} text={expected} />}
      {match && <Quote text={match} />}
      {isAboutAnother && <Quote label={t["finding.alsoFrom"]} text={origin ?? t["finding.thisApp"]} />}
    </>
  );
}

function Quote({ label, text }: { label?: string; text: string }): ReactElement {
  return (
    <span>
      {" "}
      {label}{" "}
      <span className="notdef-quote">
        <Untrusted text={text} />
      </span>
    </span>
  );
}

/** A calm remark about an item. */
export function Notice({ icon = "note", children }: { icon?: IconName; children: ReactNode }): ReactElement {
  return (
    <div className="notdef-notice">
      <Icon name={icon} />
      <div>{children}</div>
    </div>
  );
}
