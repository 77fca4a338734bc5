// For notdef's own packages, which depend on this exact version. Anything here may change in any release.

export type { Prompt } from "./live.ts";
export { en, type MessageTable } from "./wording/en.ts";
