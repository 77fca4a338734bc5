import { IMITATORS } from "./imitator-table.ts";

const PROTOTYPES = new Map(
  Object.entries(IMITATORS).flatMap(([ascii, imitators]) =>
    Array.from(imitators, (imitator): [string, string] => [imitator, ascii]),
  ),
);

// Holds imitators alone, so it stays small.
const known = new Map<string, string>();

/** The ASCII letters or digits that a character imitates or is a compatibility form of. */
export function imitated(character: string): string | undefined {
  const ascii = known.get(character) ?? lookUp(character);
  if (ascii) known.set(character, ascii);
  return ascii;
}

function lookUp(character: string): string | undefined {
  const folded = character.normalize("NFKC");
  if (/^[A-Za-z0-9]+$/.test(folded)) return folded;

  const prototype = PROTOTYPES.get(character) ?? PROTOTYPES.get(folded);
  // UTS 39 gives "l" as the prototype of "I" and "1" as well.
  if (prototype !== "l") return prototype;
  if (/\p{Lu}/u.test(character)) return "I";
  return /\p{Nd}/u.test(character) ? "1" : "l";
}

/** The text as a reader takes it, with ASCII in the place of each imitator. */
export function asRead(text: string): string {
  return text.replace(/\P{ASCII}/gu, (character) => imitated(character) ?? character);
}

/** Equal for names that a person or a model could take for each other. */
export function skeleton(name: string): string {
  return name
    .replace(/[\p{M}\p{C}\p{DI}\u2800]/gu, "")
    .replace(
      /\P{ASCII}/gu,
      (character) => imitated(character) ?? character.normalize("NFD").replace(/\p{M}/gu, ""),
    )
    .toLowerCase()
    .replace(/[\p{P}\p{Z}]/gu, "")
    .replace(/[i1|]/g, "l")
    .replaceAll("0", "o")
    .replaceAll("rn", "m");
}
