import type { ChangeReason, Finding, FindingKind, Item, ItemKind, Severity } from "@notdef/core";
import { grouped } from "../limits.ts";
import { paint, type Style } from "./output.ts";
import { plain, revealed } from "./revealed.ts";

const KINDS: Record<ItemKind, string> = {
  tool: "tool",
  instructions: "instructions",
  prompt: "prompt",
  resourceTemplate: "resource template",
};

const FINDINGS: Record<FindingKind | "reach" | "inspection" | "inspection-failed" | "null-member", string> = {
  tag: "invisible TAG characters",
  "variation-selector": "invisible variation selectors",
  "zero-width": "zero-width characters",
  bidi: "controls that reorder text",
  control: "control characters",
  unrenderable: "characters that fonts do not draw",
  padding: "blanks that push text out of sight",
  marks: "stacked combining marks",
  lookalike: "letters that imitate others",
  reordered: "text that displays out of its stored order",
  space: "unusual spaces",
  decomposed: "text that is not in Unicode's composed form",
  invalid: "not a valid definition",
  "duplicate-name": "a name that is listed twice",
  "duplicate-key": "a key that is given twice",
  "too-large": "over a limit",
  "name-collision": "the name of another tool",
  "mentions-tool": "names another tool",
  "external-ref": "a reference that leaves the schema",
  pattern: "matches your pattern",
  default: "a default value",
  enum: "a fixed set of values",
  cue: "wording worth a look",
  reach: "reaches beyond its tool",
  inspection: "found by the host's check",
  "inspection-failed": "the host's check did not finish",
  "null-member": "a null member, left out",
};

export const REASONS: Record<ChangeReason, string> = {
  concealed: "new concealed text",
  destructive: "turned destructive",
  hint: "a hint changed",
  "new-parameter": "new parameter",
  default: "default changed",
  "wider-enum": "more values allowed",
  reference: "reference changed",
  suspicious: "new wording worth a look",
};

const STYLES: Record<Severity, Style> = { danger: "red", warning: "yellow", note: "dim" };

export const tinted = (severity: Severity, text: string = severity): string => paint(STYLES[severity], text);

export const counted = (count: number, noun: string): string =>
  `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

export const nameOf = ({ kind, name }: Item): string =>
  kind === "instructions"
    ? KINDS[kind]
    : `${kind === "tool" ? "" : `${KINDS[kind]} `}${revealed(name) || "(no name)"}`;

export const pathOf = (path: string): string => revealed(path, "identifier") || "(whole)";

export function describeFinding({ kind, message, match, parameter, origin, inKey }: Finding): string {
  const details = [
    match !== undefined && `"${revealed(match, "prose")}"`,
    parameter && `for ${revealed(parameter)}`,
    origin && `of ${plain(origin)}`,
    inKey && "in the key",
  ];
  return [message ? plain(message) : FINDINGS[kind], ...details.filter(Boolean)].join(message ? " " : ", ");
}

/** Such as "14 tools, 1 prompt, instructions". */
export function inventory(items: Item[]): string {
  const parts = Object.entries(KINDS).flatMap(([kind, noun]) => {
    const count = items.filter((item) => item.kind === kind).length;
    return count === 0 ? [] : kind === "instructions" ? "the instructions" : counted(count, noun);
  });
  return new Intl.ListFormat("en-GB").format(parts) || "an empty listing";
}

/** Such as "2 changed, 1 added", in the order of the words given. */
export const tally = (items: Item[], words: Partial<Record<Item["status"], string>>): string =>
  Object.entries(words)
    .map(([status, word]) => ({ word, count: items.filter((item) => item.status === status).length }))
    .filter(({ count }) => count > 0)
    .map(({ count, word }) => `${grouped(count)} ${word}`)
    .join(", ");

export function someOf(names: string[], most = 3): string {
  const rest = names.length - most;
  return rest > 1 ? `${names.slice(0, most).join(", ")} and ${rest} more` : names.join(", ");
}
