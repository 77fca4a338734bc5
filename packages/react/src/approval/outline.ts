import type { Change, Item, Review, Severity } from "@notdef/core";
import { bySeriousness, groupChanges, itemSeverity, type SharedChange } from "@notdef/core/internal";

export type Group = "attention" | "changed" | "new" | "blocked" | "removed" | "earlier";

/** A row of the list, and a card of the document. */
export type Entry = {
  key: string;
  group: Group;
  severity: Severity /** Those that its checkbox stands for. */;
  items: Item[];
} & (
  | { type: "item"; item: Item; changes: Change[] }
  | { type: "shared"; shared: SharedChange[] }
  | { type: "earlier"; count: number }
);

export type Expanded = { shared: boolean; earlier: boolean };

export const awaitsDecision = ({ status }: Item): boolean => status === "new" || status === "changed";

/** The review in the order that a person should meet it. */
export function outline({ items }: Review, expanded: Expanded): Entry[] {
  const having = (...statuses: Item["status"][]): Item[] =>
    items.filter(({ status }) => statuses.includes(status));
  const { shared, own } = groupChanges(having("changed"));
  const entriesOf = (group: Group, members: Item[]): Entry[] =>
    members.map((item) => ({
      type: "item",
      key: item.key,
      group,
      severity: itemSeverity(item),
      item,
      items: awaitsDecision(item) ? [item] : [],
      changes: (own.get(item)?.length && own.get(item)) || item.changes,
    }));

  const open = bySeriousness(having("new", "changed"));
  const ordinary = open.filter((item) => itemSeverity(item) === "note");
  const changed = ordinary.filter(({ status }) => status === "changed");
  const onlyShared = new Set(
    changed.filter((item) => item.changes.length > 0 && own.get(item)?.length === 0),
  );
  const earlier = having("approved", "denied");

  return [
    ...entriesOf("attention", open.slice(0, open.length - ordinary.length)),
    ...entriesOf(
      "changed",
      changed.filter((item) => !onlyShared.has(item)),
    ),
    ...(shared.length > 0
      ? [
          {
            type: "shared",
            key: "shared",
            group: "changed",
            severity: "note",
            shared,
            items: [...onlyShared],
          } satisfies Entry,
        ]
      : []),
    ...entriesOf("changed", expanded.shared ? [...onlyShared] : []),
    ...entriesOf("blocked", having("blocked")),
    ...entriesOf(
      "new",
      ordinary.filter(({ status }) => status === "new"),
    ),
    ...entriesOf("removed", having("removed")),
    ...(earlier.length > 0
      ? [
          {
            type: "earlier",
            key: "earlier",
            group: "earlier",
            severity: "note",
            count: earlier.length,
            items: [],
          } satisfies Entry,
        ]
      : []),
    ...entriesOf("earlier", expanded.earlier ? earlier : []),
  ];
}

/** Names match, and so does anything else in the definition. */
export function matching(review: Review, filter: string): Entry[] {
  const wanted = filter.trim().toLowerCase();
  return outline(review, { shared: true, earlier: true }).filter(
    (entry) => entry.type === "item" && entry.item.canonical.toLowerCase().includes(wanted),
  );
}
