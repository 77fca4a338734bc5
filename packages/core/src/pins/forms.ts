import type { ApprovedForm, Pin } from "./types.ts";

/** How many forms stay approved beside the latest one. */
export const MAX_EARLIER = 3;

/** The forms that a pin approves, latest first. */
export function approvedForms(pin: Pin | undefined): ApprovedForm[] {
  if (!pin) return [];
  const earlier = pin.earlier ?? [];
  return pin.verdict === "approved" ? [pin, ...earlier] : earlier;
}

/** A form by itself, without the other members of the pin that it may be. */
export function formIn(form: ApprovedForm): ApprovedForm {
  const { canonical, digest, received, receivedDigest, decidedAt, cleanedBy, policy } = form;
  return {
    canonical,
    digest,
    ...(received !== undefined && { received }),
    receivedDigest,
    decidedAt,
    ...(cleanedBy && { cleanedBy }),
    ...(policy && { policy }),
  };
}

/** Differs whenever a pin's decisions about bytes do. Grants come and go without changing it. */
export function standingOf(pin: Pin | undefined): string {
  if (!pin) return "";
  const forms = [pin, ...(pin.earlier ?? [])];
  return pin.verdict + forms.map((form) => form.decidedAt + form.digest + form.receivedDigest).join();
}

/** The key of a pin's item, in a review of its server. */
export function keyOf({ kind, name }: Pick<Pin, "kind" | "name">): string {
  return `${kind}:${name}`;
}

// Leave to start a server is kept as its instructions, under a name that no real instructions have.
// So it fits a store or a program that knows only the four kinds of item.
export const LAUNCH = { kind: "instructions", namePrefix: "launch " } as const;

export function isLaunch({ kind, name }: Pin): boolean {
  return kind === LAUNCH.kind && name.startsWith(LAUNCH.namePrefix);
}
