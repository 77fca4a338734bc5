import type { Messages } from "../../wording/en.ts";
import { DECISION, object } from "./counts.ts";

export const pins = {
  "pins.title": "قراراتك",
  "pins.loading": "جارٍ قراءة قراراتك.",
  "pins.empty": "لم توافق على شيء ولم ترفض شيئًا بعد.",
  "pins.always": "الاستدعاءات مسموح بها دائمًا",
  "pins.launch": "يمكن تشغيله دون سؤالك",
  "pins.earlier": "إصدار سابق",
  "pins.grant": "إذن",
  "pins.revoke": "سحب",
  "pins.revokeAll": "سحب الكل",
  "pins.revoked": (count) => `تم سحب ${object(count, DECISION)}.`,
  "pins.undo": "تراجع",
} satisfies Messages;
