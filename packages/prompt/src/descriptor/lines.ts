import type { Change, Item } from "@notdef/core";
import { pointerKeys } from "@notdef/core/internal";
import { type Leaf, leafDiff, leavesOf, sidesOf } from "./changes.ts";
import { childrenOf, type Field, rootField } from "./field.ts";

/** A member that holds only leaves. Without a key, it is the line's own value. */
export type Fact = {
  key?: string;
  /** The keys between the line and this member, such as `items` or `anyOf`. */
  within?: string;
  leaves: Leaf[];
};

/** One field of a change, flat enough to read as a line: a parameter with its type and description, say. */
export type Line = Pick<Change, "path" | "type" | "severity" | "reason"> & {
  facts: Fact[];
  /** The field's own text, or its description. */
  before: string;
  after: string;
};

const isProse = ({ value, role }: Field): boolean =>
  typeof value === "string" && role === "prose" && value.trim() !== "";

const isWordy = (field: Field): boolean => isProse(field) && /[^!-~]/.test(field.value as string);

const namesParameter = (path: string): boolean =>
  /\/(?:properties|arguments|\$defs|definitions)\//.test(path);

function factsWithin(field: Field, { path, facts }: Line): Fact[] {
  const keys = pointerKeys(path.slice(field.path.length)).filter((key) => !/^\d+$/.test(key));
  return facts.map((fact) => ({ ...fact, within: [...keys, fact.within ?? []].flat().join(".") }));
}

type Rating = Pick<Line, "severity" | "reason">;

/** Every key and value under a field that is new. It walks the JSON, and knows no key but `description`. */
function addedLines(field: Field, rating: Rating): Line[] {
  const line: Line = { path: field.path, type: "added", ...rating, facts: [], before: "", after: "" };
  if (isWordy(field)) return [{ ...line, after: field.value as string }];
  const own = leavesOf(field);
  if (own) return [{ ...line, facts: [{ leaves: own }] }];

  const below: Line[][] = [];
  const inner: Fact[][] = [];
  const isMap = field.place === "parameters" || field.place === "schemas";
  for (const child of childrenOf(field)) {
    const leaves = isMap ? undefined : leavesOf(child);
    if (!leaves) {
      const lines = addedLines(child, { severity: "note" });
      const isDetail =
        field.place === "schema" &&
        lines.every(({ path, after }) => after === "" && !namesParameter(path.slice(field.path.length)));
      if (isDetail) inner.push(lines.flatMap((each) => factsWithin(field, each)));
      else below.push(lines);
    } else if (child.key === "description" && isProse(child)) line.after = child.value as string;
    else line.facts[child.key === "type" ? "unshift" : "push"]({ key: child.key, leaves });
  }
  line.facts = line.facts.concat(inner.flat());
  const saysNothing = line.facts.length === 0 && line.after === "" && rating.severity === "note";
  return saysNothing ? below.flat() : [line, ...below.flat()];
}

function changedLines(change: Change, root: Field): Line[] {
  const { path, type, severity, reason } = change;
  const line: Line = { path, type, severity, reason, facts: [], before: "", after: "" };
  const [before, after] = sidesOf(change, root);
  const sides = [before, after].filter((side) => side !== undefined);
  if (sides.every(isProse) && sides.some(isWordy)) {
    return [{ ...line, before: (before?.value ?? "") as string, after: (after?.value ?? "") as string }];
  }
  const leaves = leafDiff(before, after);
  if (leaves) return [{ ...line, facts: [{ leaves }] }];
  // What has gone can tell the model nothing, so its name is enough.
  const gone: Line[] = before ? [{ ...line, type: "removed" }] : [];
  return after ? [...gone, ...addedLines(after, { severity, reason })] : gone;
}

/** What is new in an item: its changes or, if it is new itself, all of it. */
export function linesOf({ status, changes, received, canonical }: Item): Line[] {
  const root = rootField(JSON.parse(received ?? canonical));
  if (status !== "new") return changes.flatMap((change) => changedLines(change, root));
  // Outside its parameters, a new item's flags and single words are left to its card.
  const isTelling = ({ leaves }: Fact): boolean =>
    leaves.some(({ value }) => typeof value === "string" && /[^!-~]/.test(value));
  return addedLines(root, { severity: "note" })
    .map((line) => {
      if (namesParameter(line.path) && !line.path.startsWith("/outputSchema")) return line;
      return { ...line, facts: line.facts.filter((fact) => fact.key !== "name" && isTelling(fact)) };
    })
    .filter(({ facts, after }) => facts.length > 0 || after !== "");
}

/** A line's place, without the keys that only lead to a parameter: `files`, `items`, `mode`. */
export function shortPath(path: string): string[] {
  const keys = pointerKeys(path);
  if (keys[0] !== "inputSchema" || keys[1] !== "properties" || keys.length === 2) return keys;
  let isName = false;
  return keys.slice(1).filter((key, index, all) => {
    const leadsToName = key === "properties" && !isName && index < all.length - 1;
    isName = leadsToName;
    return !leadsToName;
  });
}
