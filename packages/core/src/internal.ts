// For notdef's own packages, which depend on this exact version. Anything here may change in any release.

export { createMemoryStore } from "./consent/memory-store.ts";
export { compareDescriptors } from "./diff/compare.ts";
export { apparentPairs, asTexts, type FieldPair, receivedPairs } from "./diff/fields.ts";
export { type DiffPart, diffText } from "./diff/text.ts";
export { bySeriousness, groupChanges, itemSeverity, type SharedChange } from "./diff/triage.ts";
export { inspectJson, rewriteJson } from "./findings/inspect.ts";
export { writeCanonical } from "./json/canonicalize.ts";
export { byteLength, digestOf, hex } from "./json/digest.ts";
export { parseExact, stringifyExact } from "./json/exact.ts";
export { pointerKeys, pointerTo, valueAt } from "./json/pointer.ts";
export { isRecord, type Json, type JsonObject, member } from "./json/value.ts";
export { LIMITS } from "./limits.ts";
export { checkPins } from "./pins/check.ts";
export { truncate } from "./policy/apply.ts";
export { checkOptionNames, checkPolicy, concealedMode } from "./policy/check.ts";
export { eachObject, type Place, placeOf, roleOf } from "./schema/place.ts";
export { resolverFor } from "./schema/walk.ts";
export { describeServer } from "./server/describe.ts";
export { clean, cleanSegment, isConcealed } from "./text/clean.ts";
export { codePointLabel, countCodePoints } from "./text/code-points.ts";
export { hasRightToLeft, readsRightToLeft } from "./text/direction.ts";
export { escapeNonAscii, printable, quoted } from "./text/escape.ts";
export { findHidden, isPlain, revealAs } from "./text/reveal.ts";
export { isAlarm, seriousFirst, worstSeverity } from "./text/severity.ts";
export type { TextRole } from "./text/types.ts";
