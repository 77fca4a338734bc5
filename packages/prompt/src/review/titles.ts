import type { Item } from "@notdef/core";
import { describeEvidence } from "../findings/evidence.ts";
import { en, type Messages, type MessageTable } from "../wording/en.ts";
import { isTelling } from "./kinds.ts";
import type { Note } from "./release-notes.ts";
import type { Group, GroupWords, Outline } from "./types.ts";

export const areTools = (items: Item[]): boolean => items.every(({ kind }) => kind === "tool");

/** One sentence on what a group's items have in common. It holds none of the server's text. */
export function groupTitle({ kind, items, evidence }: Group, { isUpdate }: Outline, t: MessageTable): string {
  const count = items.length;
  switch (kind) {
    case "concealed":
    case "reach":
    case "finding":
    case "blocked": {
      if (evidence[0]) return describeEvidence(evidence[0], t).title;
      const reason = items[0]?.changes.find(isTelling)?.reason;
      return reason && kind !== "blocked" ? t[`change.${reason}`] : t["group.blocked"];
    }
    case "instructions":
      return t["item.instructions"];
    case "deletes":
      return t[isUpdate ? "group.newDeletes" : "group.deletes"](count, true);
    case "unhinted":
      return t[isUpdate ? "group.newUnhinted" : "group.unhinted"](count, true);
    default:
      return t[`group.${kind}`](count, areTools(items));
  }
}

/** What a host's own view prints for a group. Only the quotes and the notes hold a server's text. */
export function describeGroup(
  group: Group,
  outline: Outline,
  notes: Note[],
  messages: Messages = {},
): GroupWords {
  const given = Object.entries(messages).filter(([, message]) => message !== undefined);
  const t: MessageTable = { ...en, ...Object.fromEntries(given) };
  const evidence = group.evidence.map((each) => ({ ...each, ...describeEvidence(each, t) }));
  return { title: groupTitle(group, outline, t), evidence, notes };
}

export function reviewTitle({ groups, removed }: Outline, t: MessageTable): string {
  const open = groups.flatMap(({ items }) => items);
  if (open.length === 0) return t[removed.length > 0 ? "review.titleChanged" : "review.titleNothing"];
  if (open.some(({ status }) => status === "changed")) return t["review.titleChanged"];
  return t["review.title"](open.length, areTools(open));
}
