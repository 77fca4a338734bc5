import { printable } from "@notdef/core/internal";
import { type ReactElement, useEffect, useRef } from "react";
import { useMessages } from "../appearance.tsx";
import type { Entry } from "./outline.ts";
import type { Selection, SelectionAction } from "./selection.ts";

export type Tick = "on" | "off" | "mixed" | "locked";

export function tickOf(keys: string[], { selected }: Selection): Exclude<Tick, "locked"> {
  const count = keys.filter((key) => selected.has(key)).length;
  return count === 0 ? "off" : count === keys.length ? "on" : "mixed";
}

/** An item with a warning or a danger cannot be selected before its findings have been in view. */
export function entryTick(entry: Entry, selection: Selection): Tick {
  if (entry.severity !== "note" && !selection.seen.has(entry.key)) return "locked";
  return tickOf(
    entry.items.map(({ key }) => key),
    selection,
  );
}

type CheckboxProps = {
  tick: Tick;
  label?: string;
  title?: string;
  tabIndex?: number;
  onChange: (checked: boolean) => void;
};

export function Checkbox({ tick, label, title, tabIndex, onChange }: CheckboxProps): ReactElement {
  const ref = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (ref.current) ref.current.indeterminate = tick === "mixed";
  }, [tick]);
  return (
    <input
      ref={ref}
      type="checkbox"
      className="notdef-checkbox"
      checked={tick === "on"}
      aria-label={label}
      aria-disabled={tick === "locked" || undefined}
      title={title}
      tabIndex={tabIndex}
      onChange={({ target }) => onChange(target.checked)}
    />
  );
}

type EntryCheckboxProps = {
  entry: Entry;
  tick: Tick;
  tabIndex?: number;
  dispatch: (action: SelectionAction) => void;
  onOpen: (key: string) => void;
};

export function EntryCheckbox({
  entry,
  tick,
  tabIndex,
  dispatch,
  onOpen,
}: EntryCheckboxProps): ReactElement | null {
  const t = useMessages();
  if (entry.items.length === 0) return null;
  const item = entry.type === "item" ? entry.item : undefined;
  const name = !item
    ? t["shared.title"]
    : item.kind === "instructions"
      ? t["item.instructions"]
      : printable(item.name.slice(0, 200));
  const kind = item?.kind === "prompt" || item?.kind === "resourceTemplate" ? ` (${t.kind(item.kind)})` : "";
  return (
    <label className="notdef-tick">
      <Checkbox
        tick={tick}
        label={`${t["review.select"]} ${name}${kind}`}
        title={tick === "locked" ? t["review.locked"] : undefined}
        tabIndex={tabIndex}
        onChange={(to) =>
          tick === "locked"
            ? onOpen(entry.key)
            : dispatch({ set: "selected", keys: entry.items.map(({ key }) => key), to })
        }
      />
    </label>
  );
}
