import type { Messages } from "../../wording/en.ts";
import { some } from "./counts.ts";

export const pins = {
  "pins.title": "Tus decisiones",
  "pins.loading": "Leyendo tus decisiones.",
  "pins.empty": "Aún no has aprobado ni denegado nada.",
  "pins.always": "llamadas siempre permitidas",
  "pins.launch": "Puede iniciarse sin preguntar",
  "pins.earlier": "Versión anterior",
  "pins.grant": "Permiso",
  "pins.revoke": "Revocar",
  "pins.revokeAll": "Revocar todo",
  "pins.revoked": (count) => `${some(count, "decisión revocada", "decisiones revocadas")}.`,
  "pins.undo": "Deshacer",
} satisfies Messages;
