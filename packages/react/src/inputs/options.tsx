import type { Input } from "@notdef/prompt";
import type { ReactElement } from "react";
import { useMessages } from "../appearance.tsx";
import { Untrusted } from "../text/untrusted.tsx";
import type { InputControlProps } from "./props.ts";

type Option = NonNullable<Input["options"]>[number];

/** Radios or checkboxes, and not a `select`, whose options could hold no markers. */
export function Options(props: InputControlProps): ReactElement {
  const { input, draft, onChange, id, labelledBy, describedBy, isInvalid, isRequired } = props;
  const t = useMessages();
  const isMultiple = input.kind === "choices";
  const options = input.options ?? [
    { value: true, title: t["input.true"] },
    { value: false, title: t["input.false"] },
  ];
  const chosen = new Set(Array.isArray(draft) ? draft : [draft]);

  const toggle = (toggled: Option): void => {
    const kept = options.filter((option) => chosen.has(option.value) !== (option === toggled));
    onChange(kept.length === 0 && !isRequired ? undefined : kept.map(({ value }) => value));
  };
  const group = isMultiple
    ? { role: "group" }
    : { role: "radiogroup", "aria-invalid": isInvalid, "aria-required": isRequired };

  return (
    <div className="notdef-options">
      <div id={id} {...{ ...group, "aria-labelledby": labelledBy, "aria-describedby": describedBy }}>
        {options.map((option, index) => (
          <label key={index}>
            <input
              type={isMultiple ? "checkbox" : "radio"}
              className="notdef-checkbox"
              name={id}
              checked={chosen.has(option.value)}
              onChange={() => (isMultiple ? toggle(option) : onChange(option.value))}
            />
            <span>
              {option.title !== undefined && option.title !== option.value && (
                <>
                  <Untrusted text={option.title} isStatic />{" "}
                </>
              )}
              <OptionValue value={option.value} />
            </span>
          </label>
        ))}
      </div>
      {!isRequired && !isMultiple && draft !== undefined && (
        <button
          type="button"
          className="notdef-link"
          onClick={({ currentTarget }) => {
            // This button is about to go, and the focus must not go with it.
            currentTarget.parentElement?.querySelector("input")?.focus();
            onChange(undefined);
          }}
        >
          {t["input.clear"]}
        </button>
      )}
    </div>
  );
}

/** The value that is really sent. Quotes tell a string from a number. */
export function OptionValue({ value }: Pick<Option, "value">): ReactElement {
  return (
    <span className="notdef-option" data-quoted={typeof value === "string" ? "" : undefined}>
      <Untrusted text={String(value)} as="identifier" isStatic />
    </span>
  );
}
