import type { ReactElement } from "react";
import { type Appearance, rootAttributes, Wording } from "./appearance.tsx";
import { DiffBox, InlineDiff } from "./descriptor/diff.tsx";

export type FieldDiffProps = Appearance & {
  /** Leave it out for a field that was added. */
  before?: string;
  /** Leave it out for a field that was removed. */
  after?: string;
  /** A JSON Pointer, shown as the heading. */
  path?: string;
};

/** A word-level diff of two untrusted texts, with their markers inside it. */
export function FieldDiff({ before, after, path, ...appearance }: FieldDiffProps): ReactElement {
  const type = before === undefined ? "added" : after === undefined ? "removed" : "changed";
  return (
    <Wording messages={appearance.messages}>
      <div {...rootAttributes("notdef-panel", appearance)}>
        <DiffBox path={path} type={before === after ? undefined : type}>
          <InlineDiff before={before} after={after} />
        </DiffBox>
      </div>
    </Wording>
  );
}
