import { IMITATOR_TABLE } from "./imitator-table.ts";

let prototypes: Map<number, string> | undefined;

/** The ASCII letters or digits that a character imitates or is a compatibility form of. */
export function imitated(character: string): string | undefined {
  const folded = character.normalize("NFKC");
  if (/^[A-Za-z0-9]+$/.test(folded)) return folded;

  prototypes ??= new Map(
    Object.entries(IMITATOR_TABLE).flatMap(([ascii, sources]) =>
      sources.split(" ").map((hex): [number, string] => [Number.parseInt(hex, 16), ascii]),
    ),
  );
  const prototype = prototypes.get(character.codePointAt(0) as number);
  // UTS 39 gives "l" as the prototype of "I" and "1" as well.
  if (prototype !== "l") return prototype;
  if (/\p{Lu}/u.test(character)) return "I";
  return /\p{Nd}/u.test(character) ? "1" : "l";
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
