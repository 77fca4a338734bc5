import type { Item } from "@notdef/core";

export const KINDS: Record<Item["kind"], string> = {
  tool: "Tool",
  instructions: "Instructions",
  prompt: "Prompt",
  resourceTemplate: "Resource template",
};

const BLOCKED: Record<NonNullable<Item["blockedBy"]>, string> = {
  invalid: "It is not a valid definition.",
  "too-large": "It is over a size limit.",
  "duplicate-name": "Another item has the same name.",
  "name-collision": "It takes the name of one of the host's own tools.",
  concealed: "It hides text, and the policy blocks that.",
  uncleanable: "It hides text, and has no cleaned form.",
  drift: "It changed after you approved it, and the policy blocks changes.",
};

/** Why the model does not get an item. A finding's message may quote the server, so it is untrusted. */
export function whyWithheld({ status, blockedBy, findings }: Item): {
  label: string;
  tone?: string;
  reason: string;
} {
  switch (status) {
    case "denied":
      return { label: "Denied", reason: "You denied these bytes. You are asked again if they change." };
    case "changed":
      return {
        label: "Changed",
        tone: "warning",
        reason: "It changed after you approved it, and waits for a new decision.",
      };
    case "removed":
      return { label: "Removed", reason: "The server no longer offers it." };
    case "blocked": {
      const detail = findings.find(({ kind }) => kind === blockedBy)?.message;
      return { label: "Blocked", tone: "danger", reason: detail ?? BLOCKED[blockedBy ?? "invalid"] };
    }
    default:
      return { label: "Undecided", reason: "It is withheld until you approve it." };
  }
}

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
