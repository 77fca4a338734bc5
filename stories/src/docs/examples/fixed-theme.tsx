import { FieldDiff } from "notdef/react";
import "notdef/styles.css";

export function Example() {
  return (
    <>
      <FieldDiff theme="light" before="Reads one folder." after="Reads any folder." />
      <FieldDiff theme="dark" before="Reads one folder." after="Reads any folder." />
    </>
  );
}
