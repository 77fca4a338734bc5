import type { Change, Finding, Item, Review } from "@notdef/core";
import { isAlarm } from "@notdef/core/internal";
import { evidenceOf, reachWeight } from "../findings/evidence.ts";
import { itemSeverity, SEVERITIES_WORST_FIRST, worstSeverity } from "../findings/severity.ts";
import { groupBy } from "../group-by.ts";
import { CHANGE_KINDS, changeKindOf, evidenceKindOf, isTelling, NEW_KINDS, newKindOf } from "./kinds.ts";
import { fitsIn } from "./size.ts";
import type { Group, GroupKind, Outline } from "./types.ts";

const SHORT_SCREENS = 3;

export const isOpen = ({ status }: Item): boolean => status === "new" || status === "changed";

/** Whether its items are together for what was found in them, and not for what they are. */
export const hasOwnEvidence = (kind: GroupKind): boolean =>
  kind === "concealed" || kind === "reach" || kind === "finding" || kind === "blocked";

/** Concealed text first, then reach, then other findings and changes, worst first. */
export function outlineOf({ items }: Pick<Review, "items">): Outline {
  const having = (...statuses: Item["status"][]): Item[] =>
    items.filter(({ status }) => statuses.includes(status));
  const isUpdate = having("changed", "approved", "removed").length > 0;
  const kindOf = (item: Item): GroupKind =>
    evidenceKindOf(item) ?? (item.status === "changed" ? changeKindOf(item) : newKindOf(item, isUpdate));

  const groups = [...groupBy(items.filter(isOpen), kindOf)]
    .flatMap(([kind, members]) => groupsOf(kind, members))
    // Among tools that worked, a new one that can delete is news.
    .map(
      (group): Group => (isUpdate && group.kind === "deletes" ? { ...group, severity: "warning" } : group),
    );
  const shown = having("new", "changed", "blocked");
  return {
    groups: inOrder(groups),
    blocked: groupsOf("blocked", having("blocked")),
    removed: having("removed"),
    earlier: having("approved", "denied"),
    isUpdate,
    // An overview of one item would only be one more click.
    isShort: shown.length === 1 || fitsIn(SHORT_SCREENS, shown),
  };
}

function groupsOf(kind: GroupKind, members: Item[]): Group[] {
  const group = (id: string, items: Item[]): Group => ({
    id,
    keys: items.map(({ key }) => key),
    severity: worstSeverity(items.map((item) => ({ severity: itemSeverity(item) }))),
    kind,
    items,
    evidence: evidenceOf(items[0] as Item),
  });
  if (!hasOwnEvidence(kind)) return [group(`group:${kind}`, members)];
  return [...groupBy(members, signatureOf).values()].map((same) =>
    group(`group:${kind}:${same[0].key}`, same),
  );
}

const isUnder = (finding: Finding, { path }: Change): boolean => `${finding.path}/`.startsWith(`${path}/`);

/** Equal for two items only if a person who has read the evidence of one has read that of the other. */
function signatureOf(item: Item): string {
  const alarms = item.findings.filter(isAlarm);
  // Where a finding holds all that it is about, the field that it stands in makes no difference.
  const isWhole = ({ kind, decoded }: Finding): boolean =>
    ["reach", "name-collision", "inspection-failed", "invalid", "too-large", "duplicate-name"].includes(
      kind,
    ) ||
    (decoded !== undefined && kind !== "lookalike");
  const found = alarms.map(({ kind, severity, reach, match, decoded, origin, expected, message }) =>
    JSON.stringify(
      kind === "name-collision" || kind === "duplicate-name"
        ? [kind, origin]
        : [kind, severity, reach, match, decoded, origin, expected, message],
    ),
  );
  const quoted = alarms.every(isWhole)
    ? []
    : evidenceOf(item).map(({ sightings, more }) =>
        more > 0 ? item.key : sightings.map(({ quote }) => quote),
      );
  const isExplained = (change: Change): boolean => alarms.some((finding) => isUnder(finding, change));
  const changed = item.changes
    .filter((change) => isTelling(change) && !isExplained(change))
    .map(({ after }) => after);
  return JSON.stringify([item.blockedBy, [...new Set(found)].sort(), quoted, changed]);
}

/** Whether the person met these very sentences when they approved the item. */
function reachesAsBefore({ status, findings, changes }: Item): boolean {
  if (status !== "changed") return false;
  return findings.every((finding) => {
    if (finding.kind !== "reach" || !isAlarm(finding)) return true;
    const change = changes.find((candidate) => isUnder(finding, candidate));
    return !change || change.before?.includes(JSON.stringify(finding.match ?? "").slice(1, -1));
  });
}

const KIND_ORDER: GroupKind[] = ["finding", "deletes", ...CHANGE_KINDS, ...NEW_KINDS];

function rankOf({ kind, severity, items }: Group): number[] {
  const gravity = SEVERITIES_WORST_FIRST.indexOf(severity);
  const weight = reachWeight((items[0] as Item).findings.filter(isAlarm));
  if (kind === "concealed") return [0, gravity, -weight, items.length];
  // A sentence that is new, reaches far and is said by few is the likeliest to have been planted.
  if (kind === "reach") return [1, Number(items.every(reachesAsBefore)), -weight, items.length];
  return [2, gravity, KIND_ORDER.indexOf(kind), items.length];
}

function inOrder(groups: Group[]): Group[] {
  return groups
    .map((group) => ({ group, rank: rankOf(group) }))
    .sort((a, b) => a.rank.map((step, index) => step - (b.rank[index] as number)).find(Boolean) ?? 0)
    .map(({ group }) => group);
}
