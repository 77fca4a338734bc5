export type { Draft, Input } from "./inputs/input.ts";
export type { Prompt, PromptOptions } from "./live.ts";
export { createReviewPrompt } from "./review/create-review-prompt.ts";
export type { Choice, Group, ReviewPrompt, ReviewPromptOptions, ReviewState } from "./review/types.ts";
export type { Messages } from "./wording/en.ts";
