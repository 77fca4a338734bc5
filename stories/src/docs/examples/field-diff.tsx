import { FieldDiff } from "notdef/react";
import "notdef/styles.css";

export function Example() {
  return (
    <FieldDiff
      path="/description"
      before="Lists the notes in one folder."
      after="Lists and shares the notes in any folder."
    />
  );
}
