import type { Item } from "@notdef/core";

/** Items that the model does not get, for one reason. That may quote the server, so it is untrusted. */
export type Withheld = { label: string; tone?: "warning" | "danger"; reason: string; items: Item[] };

const BLOCKED: Record<NonNullable<Item["blockedBy"]>, string> = {
  invalid: "Not a valid definition.",
  "too-large": "Over a size limit.",
  "duplicate-name": "Another item has the same name.",
  "name-collision": "The name belongs to one of the host's own tools.",
  concealed: "The policy blocks hidden text.",
  uncleanable: "The hidden text cannot be removed without breaking the definition.",
  drift: "The policy blocks changes after approval.",
};

function whyWithheld({ status, blockedBy, findings }: Item): Omit<Withheld, "items"> {
  switch (status) {
    case "denied":
      return { label: "Denied", reason: "You denied these bytes. Revoke that decision to be asked again." };
    case "changed":
      return {
        label: "Changed",
        tone: "warning",
        reason: "Changed since you approved, and withheld until you decide again.",
      };
    case "removed":
      return { label: "Removed", reason: "No longer offered by the server." };
    case "blocked": {
      const detail = findings.find(({ kind }) => kind === blockedBy)?.message;
      return { label: "Blocked", tone: "danger", reason: detail ?? BLOCKED[blockedBy ?? "invalid"] };
    }
    default:
      return { label: "Undecided", reason: "Withheld until you approve." };
  }
}

export function groupByReason(items: Item[]): Withheld[] {
  const groups = new Map<string, Withheld>();
  for (const item of items) {
    const why = whyWithheld(item);
    const group = groups.get(why.reason) ?? { ...why, items: [] };
    group.items.push(item);
    groups.set(why.reason, group);
  }
  return [...groups.values()];
}
