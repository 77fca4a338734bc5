import type { Item } from "../review/types.ts";
import { isAlarm, SEVERITY_RANK, worstSeverity } from "../text/severity.ts";
import type { Severity } from "../text/types.ts";
import type { Change } from "./types.ts";

export function itemSeverity({ findings, changes }: Item): Severity {
  return worstSeverity([...findings, ...changes]);
}

/** Dangers, then warnings, then changed before new; otherwise in the listing's order. */
export function bySeriousness(items: Item[]): Item[] {
  const rank = (item: Item): number =>
    2 * SEVERITY_RANK[itemSeverity(item)] + (item.status === "changed" ? 1 : 0);
  const ranks = new Map(items.map((item) => [item, rank(item)]));
  return items.toSorted((a, b) => (ranks.get(b) as number) - (ranks.get(a) as number));
}

const MIN_SHARED_BY = 3;

export type SharedChange = { change: Change; items: Item[] };

/**
 * Finds the small changes that many items have in common, so that each is shown once.
 * `own` holds what is left for each item. A warning or danger is never shared out.
 */
export function groupChanges(items: Item[]): { shared: SharedChange[]; own: Map<Item, Change[]> } {
  const signature = ({ path, before, after }: Change): string => JSON.stringify([path, before, after]);
  const groups = new Map<string, SharedChange>();
  for (const item of items) {
    for (const change of item.changes) {
      if (isAlarm(change)) continue;
      const group = groups.get(signature(change)) ?? { change, items: [] };
      group.items.push(item);
      groups.set(signature(change), group);
    }
  }
  const isShared = (group: SharedChange | undefined): boolean => (group?.items.length ?? 0) >= MIN_SHARED_BY;
  const isOwn = (change: Change): boolean => isAlarm(change) || !isShared(groups.get(signature(change)));
  return {
    shared: [...groups.values()].filter(isShared).sort((a, b) => b.items.length - a.items.length),
    own: new Map(items.map((item) => [item, item.changes.filter(isOwn)])),
  };
}
