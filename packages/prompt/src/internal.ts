// For notdef's own packages, which depend on this exact version. Anything here may change in any release.

export type { Fact, Leaf } from "./descriptor/lines.ts";
export {
  type Detail,
  describeEvidence,
  detailsOf,
  type Evidence,
  evidenceOf,
  type Sighting,
} from "./findings/evidence.ts";
export { itemSeverity } from "./findings/severity.ts";
export type { Prompt } from "./live.ts";
export { hasOwnEvidence, outlineOf } from "./review/outline.ts";
export { type Note, type NoteLine, releaseNotes } from "./review/release-notes.ts";
export { groupTitle } from "./review/titles.ts";
export type { Group, Outline } from "./review/types.ts";
export { type DiffPart, diffText } from "./text/diff.ts";
export { en, type MessageTable } from "./wording/en.ts";
