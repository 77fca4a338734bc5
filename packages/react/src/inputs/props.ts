import type { Draft, Input } from "@notdef/prompt";

export type InputControlProps = {
  input: Input;
  draft: Draft;
  onChange: (draft: Draft) => void;
  id: string;
  labelledBy?: string;
  describedBy?: string;
  isInvalid?: boolean;
  /** A value that is not required can be left out again. */
  isRequired?: boolean;
};
