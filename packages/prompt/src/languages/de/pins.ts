import type { Messages } from "../../wording/en.ts";
import { some } from "./counts.ts";

export const pins = {
  "pins.title": "Ihre Entscheidungen",
  "pins.loading": "Ihre Entscheidungen werden gelesen.",
  "pins.empty": "Bisher wurde nichts freigegeben oder abgelehnt.",
  "pins.always": "Aufrufe immer erlaubt",
  "pins.launch": "Darf ohne Nachfrage starten",
  "pins.earlier": "Frühere Version",
  "pins.grant": "Erlaubnis",
  "pins.revoke": "Widerrufen",
  "pins.revokeAll": "Alle widerrufen",
  "pins.revoked": (count) => `${some(count, "Entscheidung", "Entscheidungen")} widerrufen.`,
  "pins.undo": "Rückgängig",
} satisfies Messages;
