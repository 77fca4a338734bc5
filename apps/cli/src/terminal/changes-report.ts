import type { Change, Item } from "@notdef/core";
import {
  bySeriousness,
  groupChanges,
  isAlarm,
  itemSeverity,
  pointerKeys,
  type SharedChange,
} from "@notdef/core/internal";
import { changeLine } from "./change-line.ts";
import { findingLines } from "./findings-report.ts";
import { paint } from "./output.ts";
import { revealed } from "./revealed.ts";
import { counted, nameOf, pathOf, REASONS, someOf, tally, tinted } from "./wording.ts";

const WIDTH = 100;
const NAME_COLUMN = 34;
/** Two screens or so. Past that, an item that is in no doubt gets one line. */
const MAX_DETAIL_LINES = 100;

const STATUSES = { changed: "changed", new: "added", removed: "removed", blocked: "blocked" };

const heading = (text: string): string => paint("bold", text);

function detailBlock(item: Item, changes: Change[], isFull: boolean): string[] {
  const severity = itemSeverity(item);
  const status = item.status === "new" ? "added" : item.status;
  return [
    `${heading(nameOf(item))}  ${status}${severity === "note" ? "" : `, ${tinted(severity)}`}`,
    ...changes.map((change) => changeLine(change, isFull)),
    ...findingLines(item, item.findings.filter(isAlarm)),
  ];
}

/** The parameter that a change is about, or else its last key. */
function subjectOf({ path }: Change): string {
  const keys = pointerKeys(path);
  return revealed(
    (keys.includes("properties") && keys[keys.lastIndexOf("properties") + 1]) || (keys.at(-1) ?? ""),
  );
}

function summaryLine(item: Item, changes: Change[]): string {
  const alarms = Object.entries(REASONS).flatMap(([reason, words]) => {
    const subjects = changes.filter((change) => change.reason === reason).map(subjectOf);
    return subjects.length > 0 ? `${tinted("warning", `${words}:`)} ${someOf(subjects)}` : [];
  });
  const small = changes.filter((change) => !isAlarm(change));
  const rest =
    alarms.length > 0 ? counted(small.length, "small change") : someOf(small.map(({ path }) => pathOf(path)));
  return `  ${nameOf(item).padEnd(NAME_COLUMN)}  ${[...alarms, ...(small.length > 0 ? [rest] : [])].join("; ")}`;
}

const sharedBlock = ({ change, items }: SharedChange): string[] => [
  `${heading(`The same change in ${counted(items.length, "item")}`)}  ${someOf(items.map(nameOf))}`,
  changeLine(change, false),
];

function nameLines(items: Item[]): string[] {
  const lines: string[] = [];
  for (const [index, item] of items.entries()) {
    const name = nameOf(item) + (index < items.length - 1 ? "," : "");
    const last = lines.at(-1);
    if (last !== undefined && last.length + name.length < WIDTH) lines[lines.length - 1] = `${last} ${name}`;
    else lines.push(`  ${name}`);
  }
  return lines;
}

const titled = (title: string, items: Item[], lines: string[]): string[] =>
  items.length > 0 ? [heading(`${title} (${items.length})`), ...lines] : [];

/** What no summary may stand in for. */
const isInDoubt = (item: Item): boolean =>
  item.status === "blocked" || itemSeverity(item) === "danger" || item.findings.some(isAlarm);

/** The items that differ, serious ones first. A small change that many share is shown once. */
export function changesReport(items: Item[], isFull: boolean): string[] {
  const { shared, own } = groupChanges(items);
  const changesOf = (item: Item): Change[] => (isFull ? item.changes : (own.get(item) ?? []));
  const listed = bySeriousness(items.filter((item) => isInDoubt(item) || changesOf(item).length > 0));
  const length = listed.reduce((lines, item) => lines + 2 + changesOf(item).length, 0);
  const isBrief = (item: Item): boolean => !isFull && length > MAX_DETAIL_LINES && !isInDoubt(item);
  const brief = listed.filter(isBrief);
  const [added, removed] = ["new", "removed"].map((status) =>
    items.filter((item) => item.status === status && !isInDoubt(item)),
  ) as [Item[], Item[]];

  const blocks = [
    ...listed.filter((item) => !isBrief(item)).map((item) => detailBlock(item, changesOf(item), isFull)),
    titled(
      "Changed",
      brief,
      brief.map((item) => summaryLine(item, changesOf(item))),
    ),
    ...(isFull ? [] : shared.map(sharedBlock)),
    titled("Added", added, nameLines(added)),
    titled("Removed", removed, nameLines(removed)),
  ];
  const hint = brief.length > 0 ? ` ${paint("dim", "Add --full for each field.")}` : "";
  return [
    ...blocks.flatMap((block) => (block.length > 0 ? [...block, ""] : [])),
    `${tally(items, STATUSES)}.${hint}`,
  ];
}
