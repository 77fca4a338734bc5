export type { Messages } from "./wording/en.ts";
