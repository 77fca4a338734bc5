import { type ReactNode, useState } from "react";

const STEP = 200;

type Props<Row> = { label: string; rows: Row[]; children: (row: Row) => ReactNode };

/** A list that draws a long listing in steps. */
export function Rows<Row>({ label, rows, children }: Props<Row>) {
  const [shown, setShown] = useState(STEP);
  const rest = rows.length - shown;
  return (
    <>
      <ul className="rows" aria-label={label}>
        {rows.slice(0, shown).map(children)}
      </ul>
      {rest > 0 && (
        <button type="button" className="button more" onClick={() => setShown(shown + STEP)}>
          Show {Math.min(rest, STEP)} more of {rest}
        </button>
      )}
    </>
  );
}
