// For notdef's own packages, which depend on this exact version. Anything here may change in any release.

export { checkCallDecision } from "./calls/answer.ts";
export { schemaFaults } from "./calls/schema-check.ts";
export { isFromAnotherTool } from "./calls/sources.ts";
export { isUnder } from "./calls/under.ts";
export { createMemoryStore } from "./consent/memory-store.ts";
export { compareDescriptors } from "./diff/compare.ts";
export { inspectJson, rewriteJson } from "./findings/inspect.ts";
export { digestOf } from "./json/digest.ts";
export { parseExact, stringifyExact } from "./json/exact.ts";
export { pointerKeys, pointerTo, valueAt } from "./json/pointer.ts";
export { isRecord, type Json, type JsonObject, member } from "./json/value.ts";
export { LIMITS } from "./limits.ts";
export { checkPins } from "./pins/check.ts";
export { checkOptionNames, concealedMode } from "./policy/check.ts";
export { type Place, placeOf, roleOf, toolParts } from "./schema/place.ts";
export { resolverFor } from "./schema/walk.ts";
export { clean, isConcealed } from "./text/clean.ts";
export { hasRightToLeft, readsRightToLeft } from "./text/direction.ts";
export { escapeNonAscii, printable, quoted } from "./text/escape.ts";
export { findHidden, isPlain, revealAs } from "./text/reveal.ts";
export { isAlarm, seriousFirst } from "./text/severity.ts";
export type { TextRole } from "./text/types.ts";
