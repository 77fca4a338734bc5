export const pins = {
  "pins.title": "Your decisions",
  "pins.loading": "Reading your decisions.",
  "pins.empty": "Nothing has been approved or denied yet.",
  "pins.always": "calls always allowed",
  "pins.revoke": "Revoke",
  "pins.revokeAll": "Revoke all",
};
