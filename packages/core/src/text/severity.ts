import type { Severity } from "./types.ts";

export const SEVERITY_RANK: Record<Severity, number> = { note: 0, warning: 1, danger: 2 };

type Rated = { severity?: Severity };

export function isAlarm({ severity }: Rated): boolean {
  return severity === "warning" || severity === "danger";
}

export function worstSeverity(rated: Rated[]): Severity {
  if (rated.some(({ severity }) => severity === "danger")) return "danger";
  return rated.some(isAlarm) ? "warning" : "note";
}

export function seriousFirst(a: Rated, b: Rated): number {
  return SEVERITY_RANK[b.severity ?? "note"] - SEVERITY_RANK[a.severity ?? "note"];
}
