import type { Severity } from "../text/types.ts";

export type ChangeReason =
  | "concealed"
  | "destructive"
  | "hint"
  | "new-parameter"
  | "default"
  | "wider-enum"
  | "reference"
  | "suspicious";

export type Change = {
  path: string;
  type: "added" | "removed" | "changed";
  severity: Severity;
  /** Why the change is more than a note. A new optional parameter has its reason too, though it is a note. */
  reason?: ChangeReason;
  /** The value that was approved, as canonical JSON. */
  before?: string;
  /** The value now, as canonical JSON. */
  after?: string;
};
