import type { ArgumentRow, CallPrompt, CallState, EditField } from "@notdef/prompt";
import { faultText } from "@notdef/prompt/internal";
import { type ReactElement, useId, useState } from "react";
import { useMessages } from "../appearance.tsx";
import { InputControl } from "../inputs/input-control.tsx";
import { ArgumentName, ArgumentValue, Defaults, Sources } from "./arguments.tsx";

/** The arguments with a control for each that can be changed. The others stay in view as they are. */
export function EditForm({ prompt, state }: { prompt: CallPrompt; state: CallState }): ReactElement {
  const fields = new Map(state.fields.map((field) => [field.name, field]));
  const rows = new Map(state.rows.map((row) => [row.name, row]));
  // An edited default becomes an argument. Its row must not move while a person types in it.
  const [names] = useState(() => [...new Set([...rows.keys(), ...fields.keys()])]);
  return (
    <div data-start="" tabIndex={-1}>
      {names.map((name) => {
        const [field, row] = [fields.get(name), rows.get(name)];
        if (field)
          return <Field key={name} field={field} row={row} onChange={(draft) => prompt.edit(name, draft)} />;
        return (
          <div key={name} className="notdef-argument">
            <ArgumentName name={name} />
            {row && <ArgumentValue row={row} />}
          </div>
        );
      })}
      <Defaults defaults={state.defaults.filter(({ name }) => !fields.has(name))} />
    </div>
  );
}

type FieldProps = { field: EditField; row?: ArgumentRow; onChange: (draft: EditField["draft"]) => void };

function Field({ field: { name, input, draft, fault, isEdited }, row, onChange }: FieldProps): ReactElement {
  const t = useMessages();
  const id = useId();
  return (
    <div className="notdef-argument" data-edited={isEdited ? "" : undefined}>
      <ArgumentName name={name} id={`${id}name`} />
      <div className="notdef-argument-value">
        <InputControl
          {...{ id, input, draft, onChange }}
          labelledBy={`${id}name`}
          describedBy={`${id}remark`}
          isInvalid={fault !== undefined}
          isRequired
        />
        <span
          id={`${id}remark`}
          className="notdef-remarks"
          data-severity={fault && "danger"}
          aria-live="polite"
        >
          {fault ? faultText(t, fault, input) : isEdited ? t["call.edited"] : !row && t["fields.default"]}
        </span>
        {/* A text box shows no markers, so a value that has any is drawn again beneath it. */}
        {row?.hasHiddenText ? <ArgumentValue row={row} /> : <Sources sources={row?.sources ?? []} />}
      </div>
    </div>
  );
}
