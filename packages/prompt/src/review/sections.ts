import { isConcealed } from "@notdef/core/internal";
import type { MessageTable } from "../wording/en.ts";
import { hasOwnEvidence } from "./outline.ts";
import { itemsOf } from "./summary.ts";
import { areTools } from "./titles.ts";
import type { Group, Outline } from "./types.ts";

/** A run of groups under one heading. `findings` are quoted, `changes` spelled out, and `claims` listed. */
export type Section = { kind: "findings" | "changes" | "claims" | "blocked"; title: string; groups: Group[] };

/** The overview's sections, in order. None is empty. */
export function sectionsOf({ groups, blocked, isUpdate }: Outline, t: MessageTable): Section[] {
  // A danger among an update's changes ranks above a mere warning, so not every finding need come first.
  const firstOther = groups.findIndex(({ kind }) => !hasOwnEvidence(kind));
  const others = firstOther < 0 ? [] : groups.slice(firstOther);
  // No model gets a blocked item, but what it tried says much about the server.
  const isTelling = ({ evidence }: Group): boolean =>
    evidence.some((each) => each.kind === "reach" || isConcealed(each));
  const isTool = ({ kind }: Group): boolean => kind !== "instructions" && kind !== "extras";
  const paused = itemsOf(groups).filter(({ status }) => status === "changed");
  const changesTitle =
    paused.length > 0 ? t["review.paused"](paused.length, areTools(paused)) : t["section.contents"];

  const sections: Section[] = [
    {
      kind: "findings",
      title: t["group.attention"],
      groups: groups.slice(0, groups.length - others.length).concat(blocked.filter(isTelling)),
    },
    { kind: "changes", title: changesTitle, groups: isUpdate ? others : [] },
    { kind: "claims", title: t["section.claims"], groups: isUpdate ? [] : others.filter(isTool) },
    {
      kind: "claims",
      title: t["section.rest"],
      groups: isUpdate ? [] : others.filter((group) => !isTool(group)),
    },
    { kind: "blocked", title: t["group.blocked"], groups: blocked.filter((group) => !isTelling(group)) },
  ];
  return sections.filter((section) => section.groups.length > 0);
}
