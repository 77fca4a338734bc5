import type { ReactElement, ReactNode } from "react";
import "./reference.css";

/** A text in which backticks mark code, as in a doc comment. */
export const withCode = (text: string): ReactNode[] =>
  // biome-ignore lint/suspicious/noArrayIndexKey: the parts never move
  text.split("`").map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part));

type TableProps = { label: string; columns: string[]; children: ReactNode };

export function Table({ label, columns, children }: TableProps): ReactElement {
  return (
    <table className="docs-table sb-unstyled" aria-label={label}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column}>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}
