import type { Change } from "@notdef/core";
import { asTexts, type Json, type Place, placeOf, pointerKeys } from "@notdef/core/internal";
import { type ReactElement, useMemo } from "react";
import { Blocks } from "../blocks.tsx";
import { DiffBox, InlineDiff } from "./diff.tsx";
import { Fields } from "./fields.tsx";

const heightOf = ({ before = "", after = "" }: Change): number => 70 + (before.length + after.length) / 6;

export function ChangesView({ changes }: { changes: Change[] }): ReactElement {
  const render = (change: Change): ReactElement => <ChangeDiff key={change.path} change={change} />;
  return <Blocks entries={changes} render={render} heightOf={heightOf} blockHeight={3000} />;
}

export function ChangeDiff({ change }: { change: Change }): ReactElement {
  const { path, type, severity } = change;
  const [before, after] = useMemo(
    () =>
      [change.before, change.after].map((side): Json | undefined =>
        side === undefined ? undefined : JSON.parse(side),
      ),
    [change],
  );
  const only = type === "changed" ? undefined : (after ?? before);
  const isText = [before, after].every((side) => side === undefined || typeof side === "string");
  return (
    <DiffBox path={path} type={type} severity={severity}>
      {typeof only === "object" && only !== null ? (
        // A whole new parameter reads better as documentation than as a line of JSON.
        <div className="notdef-diff-body" data-whole="">
          <Fields
            value={only}
            place={pointerKeys(path).reduce<Place>(
              (place, key) => placeOf(place, key, undefined),
              "descriptor",
            )}
          />
        </div>
      ) : (
        <InlineDiff {...asTexts(before, after)} isCode={!isText} />
      )}
    </DiffBox>
  );
}
