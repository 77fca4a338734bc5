import { reveal } from "@notdef/core";
import { hasConfusables } from "anti-trojan-source";
import { detect } from "out-of-character";

/** Each is asked where the trouble is, as `reveal` says; `alarms` reads its answer. */
export const scanners = {
  notdef: {
    scan: reveal,
    marks: (segments) => segments.some(({ kind }) => kind !== "text"),
    alarms: (segments) => segments.some(({ severity }) => severity === "warning" || severity === "danger"),
  },
  "out-of-character": { scan: detect, alarms: (found) => found?.length > 0 },
  "anti-trojan-source": {
    scan: (sourceText) => hasConfusables({ sourceText, detailed: true }),
    alarms: (found) => found.length > 0,
  },
};
