import type { Item } from "@notdef/core";
import { printable } from "@notdef/core/internal";
import type { Choice, ReviewState } from "@notdef/prompt";
import { isYes, type MessageTable, mayKeepEarlier } from "@notdef/prompt/internal";
import { type ReactElement, type ReactNode, useEffect, useId, useRef } from "react";
import { useMessages } from "../appearance.tsx";
import { useReviewPrompt, useReviewValue } from "./context.ts";

export type TickState = "on" | "off" | "mixed";

export function tickOf(items: Item[], isOn: (item: Item) => boolean): TickState {
  const count = items.filter(isOn).length;
  return count === 0 ? "off" : count === items.length ? "on" : "mixed";
}

export const keysOf = (items: Item[]): string[] => items.map(({ key }) => key);

export const selectionOf = (items: Item[], { choices }: ReviewState): TickState =>
  tickOf(items, ({ key }) => isYes(choices[key]));

/** An item's name, for an attribute. */
export function spokenName({ kind, name }: Item, t: MessageTable): string {
  if (kind === "instructions") return t["item.instructions"];
  return printable(name.slice(0, 200)) + (kind === "tool" ? "" : ` (${t.kind(kind)})`);
}

type CheckboxProps = {
  tick: TickState;
  name?: string;
  onChange: (checked: boolean) => void;
  children?: ReactNode;
};

export function Checkbox({ tick, name, onChange, children }: CheckboxProps): ReactElement {
  const ref = useRef<HTMLInputElement>(null);
  // A click clears it, even one that leaves the selection mixed.
  useEffect(() => {
    if (ref.current) ref.current.indeterminate = tick === "mixed";
  });
  return (
    <label className={children ? "notdef-pick" : "notdef-tick"}>
      <input
        ref={ref}
        type="checkbox"
        className="notdef-checkbox"
        checked={tick === "on"}
        aria-label={name}
        onChange={({ target }) => onChange(target.checked)}
      />
      {children}
    </label>
  );
}

/** `about` says which items these are, for a screen reader. */
type ChoiceProps = { items: Item[]; about: string };

/** Approves the items, or leaves them out. With `word` it shows that word. */
export function Tick({ items, about, word }: ChoiceProps & { word?: string }): ReactElement {
  const t = useMessages();
  const prompt = useReviewPrompt();
  const tick = useReviewValue((state) => selectionOf(items, state));
  const choose = (isOn: boolean): void =>
    isOn ? prompt.choose(keysOf(items), "approve") : prompt.leaveOut(keysOf(items));
  return (
    <Checkbox tick={tick} name={`${word ?? t["review.select"]} ${about}`} onChange={choose}>
      {word}
    </Checkbox>
  );
}

type Option = Choice | "leave-out";

/** One choice for items that something was found in, among all that could be meant. */
export function Options({ items, about }: ChoiceProps): ReactElement {
  const t = useMessages();
  const name = useId();
  const prompt = useReviewPrompt();
  const hasCleaned = items.some(({ cleaned }) => cleaned);
  const hasChanged = items.some(({ status }) => status === "changed");
  const options: [Option, string][] = [["leave-out", t["choice.leaveOut"]]];
  if (hasChanged) options.push(["deny", t["choice.deny"]]);
  options.push(["approve", t[hasCleaned ? "item.cleaned" : "review.select"]]);
  if (hasCleaned) options.push(["as-sent", t["item.asSent"]]);

  const current = useReviewValue(({ choices }) => {
    const fits = (option: Option, { key, status, cleaned }: Item): boolean => {
      if (option === "leave-out")
        return choices[key] === "later" || (status === "new" && choices[key] === "deny");
      return choices[key] === (option === "as-sent" && !cleaned ? "approve" : option);
    };
    return options.find(([option]) => items.every((item) => fits(option, item)))?.[0];
  });
  const choose = (option: Option): void =>
    option === "leave-out" ? prompt.leaveOut(keysOf(items)) : prompt.choose(keysOf(items), option);

  return (
    <div className="notdef-choice">
      <KeepEarlier items={items} />
      <div className="notdef-picks" role="radiogroup" aria-label={`${t["item.deliver"]} ${about}`}>
        {options.map(([option, word]) => (
          <label key={option} className="notdef-pick">
            <input
              type="radio"
              className="notdef-checkbox"
              name={name}
              checked={option === current}
              onChange={() => choose(option)}
            />
            {word}
          </label>
        ))}
      </div>
    </div>
  );
}

/** For changes, and for the new items of an update. Only its Deny stores a denial of a tool that worked. */
export function Acceptance({ items, about }: ChoiceProps): ReactElement {
  const t = useMessages();
  const prompt = useReviewPrompt();
  const isChange = items.some(({ status }) => status === "changed");
  const isDenied = useReviewValue(({ choices }) => items.every(({ key }) => choices[key] === "deny"));
  return (
    <div className="notdef-choice">
      <KeepEarlier items={items} />
      <div className="notdef-picks">
        {isChange && (
          <button
            type="button"
            className="notdef-pick"
            aria-label={`${t["choice.deny"]} ${about}`}
            aria-pressed={isDenied}
            onClick={() => prompt.choose(keysOf(items), isDenied ? "later" : "deny")}
          >
            {t["choice.deny"]}
          </button>
        )}
        <Tick items={items} about={about} word={t[isChange ? "choice.accept" : "review.select"]} />
      </div>
    </div>
  );
}

function KeepEarlier({ items }: { items: Item[] }): ReactElement | null {
  const t = useMessages();
  const prompt = useReviewPrompt();
  const eligible = items.filter(mayKeepEarlier);
  const tick = useReviewValue((state) => {
    if (selectionOf(eligible, state) === "off") return undefined;
    const kept = new Set(state.keptEarlier);
    return tickOf(eligible, ({ key }) => kept.has(key));
  });
  if (!tick) return null;
  return (
    <Checkbox tick={tick} onChange={(isKept) => prompt.keepEarlier(keysOf(eligible), isKept)}>
      {t["choice.keepEarlier"]}
    </Checkbox>
  );
}

export function Forget({ items, about }: ChoiceProps): ReactElement {
  const t = useMessages();
  const prompt = useReviewPrompt();
  const tick = useReviewValue(({ acknowledged }) => tickOf(items, ({ key }) => acknowledged.includes(key)));
  const acknowledge = (isOn: boolean): void => {
    for (const { key } of items) prompt.acknowledge(key, isOn);
  };
  return (
    <div className="notdef-choice">
      <div className="notdef-picks">
        <Checkbox tick={tick} name={`${t["choice.forget"]}: ${about}`} onChange={acknowledge}>
          {t["choice.forget"]}
        </Checkbox>
      </div>
    </div>
  );
}
