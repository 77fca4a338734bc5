import type { Change, ChangeReason, Item } from "@notdef/core";
import { isAlarm, isConcealed } from "@notdef/core/internal";
import { claimOf } from "../descriptor/claims.ts";
import type { ChangeKind, EvidenceKind, NewKind } from "./types.ts";

/** Worst first. */
export const CHANGE_KINDS: ChangeKind[] = [
  "destructive",
  "inputs",
  "values",
  "claims",
  "wording",
  "parameters",
  "details",
];

/** Those that start unselected come first. */
export const NEW_KINDS: NewKind[] = [
  "denied-before",
  "deletes",
  "unhinted",
  "writes",
  "reads",
  "added",
  "instructions",
  "extras",
];

/** A change whose own text is the evidence, and which therefore is never folded into a kind of change. */
export const isTelling = (change: Change): boolean =>
  isAlarm(change) && (change.reason === "concealed" || change.reason === "suspicious");

export function evidenceKindOf({ findings, changes }: Item): EvidenceKind | undefined {
  if (findings.some(isConcealed) || changes.some(({ reason }) => reason === "concealed")) return "concealed";
  const alarms = findings.filter(isAlarm);
  if (alarms.some(({ kind }) => kind === "reach")) return "reach";
  return alarms.length > 0 || changes.some(isTelling) ? "finding" : undefined;
}

const KIND_BY_REASON: Partial<Record<ChangeReason, ChangeKind>> = {
  destructive: "destructive",
  "new-parameter": "inputs",
  hint: "claims",
};

// Two words, or any letter outside ASCII. A key, a flag, a version or an address is not wording.
const WORDING = /[A-Za-z] [A-Za-z]|(?![A-Za-z])\p{L}/u;

export function kindOfChange(change: Change): ChangeKind {
  const { path, reason, before = "", after = "" } = change;
  if (isAlarm(change)) return (reason && KIND_BY_REASON[reason]) ?? "values";
  if (reason === "new-parameter") return "parameters";
  const isProse = /^$|\/(?:description|title)$/.test(path);
  return isProse || WORDING.test(after) || (after === "" && before.startsWith('"') && WORDING.test(before))
    ? "wording"
    : "details";
}

export function changeKindOf({ changes }: Item): ChangeKind {
  const kinds = new Set(changes.map(kindOfChange));
  return CHANGE_KINDS.find((kind) => kinds.has(kind)) ?? "details";
}

export function newKindOf(item: Item, isUpdate: boolean): NewKind {
  if (item.deniedBefore) return "denied-before";
  if (item.kind === "instructions") return "instructions";
  if (item.kind !== "tool") return isUpdate ? "added" : "extras";
  const claim = claimOf(item);
  return isUpdate && (claim === "writes" || claim === "reads") ? "added" : claim;
}
