import type { Item, Severity } from "@notdef/core";
import { isAlarm } from "@notdef/core/internal";

type Rated = { severity?: Severity };

export const SEVERITIES_WORST_FIRST: Severity[] = ["danger", "warning", "note"];

export function worstSeverity(rated: Rated[]): Severity {
  if (rated.some(({ severity }) => severity === "danger")) return "danger";
  return rated.some(isAlarm) ? "warning" : "note";
}

export function itemSeverity({ findings, changes }: Item): Severity {
  return worstSeverity([...findings, ...changes]);
}
