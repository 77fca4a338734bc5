import type { Decision, Form, Item, Review } from "@notdef/core";
import { inspectJson, itemSeverity } from "@notdef/core/internal";
import { awaitsDecision } from "./outline.ts";

/** What a person has done in the dialog so far, as sets of item keys. It decides nothing: the core checks the result. */
export type Selection = {
  selected: ReadonlySet<string>;
  asSent: ReadonlySet<string>;
  seen: ReadonlySet<string>;
};

export type SelectionAction = { set: keyof Selection; keys: string[]; to: boolean };

export function initialSelection({ items }: Review): Selection {
  const ordinary = items.filter(
    (item) => item.status === "new" && !item.deniedBefore && itemSeverity(item) === "note",
  );
  return { selected: new Set(ordinary.map(({ key }) => key)), asSent: new Set(), seen: new Set() };
}

export function reduceSelection(selection: Selection, { set, keys, to }: SelectionAction): Selection {
  if (keys.every((key) => selection[set].has(key) === to)) return selection;
  const next = new Set(selection[set]);
  for (const key of keys) next[to ? "add" : "delete"](key);
  return { ...selection, [set]: next };
}

export function chosenForm(item: Item, isAsSent: boolean): Form {
  return (!isAsSent && item.cleaned) || item;
}

const holdsDanger = new WeakMap<Form, boolean>();

/** Whether a danger is still there in the bytes that would be delivered. */
export function deliversDanger(item: Item, form: Form): boolean {
  if (item.changes.some(({ reason }) => reason === "destructive")) return true;
  if (itemSeverity(item) !== "danger") return false;
  if (!holdsDanger.has(form)) {
    const findings = inspectJson(JSON.parse(form.canonical), "descriptor");
    holdsDanger.set(
      form,
      findings.some(({ severity }) => severity === "danger"),
    );
  }
  return holdsDanger.get(form) as boolean;
}

/** Approves the items given, and denies the others that await a decision. */
export function decisionOf(review: Review, { selected, asSent }: Omit<Selection, "seen">): Decision {
  const open = review.items.filter(awaitsDecision);
  return {
    reviewId: review.id,
    approve: open
      .filter(({ key }) => selected.has(key))
      .map((item) => ({ key: item.key, digest: chosenForm(item, asSent.has(item.key)).digest })),
    deny: open.filter(({ key }) => !selected.has(key)).map(({ key, digest }) => ({ key, digest })),
  };
}
