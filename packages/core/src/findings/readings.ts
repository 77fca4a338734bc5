import { clean, isConcealed } from "../text/clean.ts";
import type { TextRole } from "../text/types.ts";
import type { Unplaced } from "./types.ts";

/**
 * What a model may read in a text, given what is marked in it. The text itself comes first. Then comes its cleaned form,
 * where a word that an invisible character broke up is whole again, and then what its hidden runs spell.
 */
export function readingsOf(text: string, role: TextRole, marked: Unplaced[]): string[] {
  if (!marked.some(isConcealed)) return [text];
  const spelled = marked.flatMap(({ kind, decoded }) => (kind !== "lookalike" && decoded) || []);
  return [text, clean(text, "strip", role), ...spelled];
}
