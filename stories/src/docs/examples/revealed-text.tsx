import { RevealedText } from "notdef/react";
import "notdef/styles.css";

// A right-to-left override makes this program look like a text file.
const fileName = "report_\u202Etxt.exe";

export function Example() {
  return (
    <>
      <p>As any page draws it: {fileName}</p>
      <p>
        Revealed: <RevealedText text={fileName} />
      </p>
    </>
  );
}
