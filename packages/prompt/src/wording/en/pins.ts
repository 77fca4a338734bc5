import { some } from "./counts.ts";

export const pins = {
  "pins.title": "Your decisions",
  "pins.loading": "Reading your decisions.",
  "pins.empty": "Nothing has been approved or denied yet.",
  "pins.always": "calls always allowed",
  "pins.launch": "May start without asking",
  "pins.earlier": "Earlier version",
  "pins.grant": "Grant",
  "pins.revoke": "Revoke",
  "pins.revokeAll": "Revoke all",
  "pins.revoked": (count: number): string => `Revoked ${some(count, "decision")}.`,
  "pins.undo": "Undo",
};
