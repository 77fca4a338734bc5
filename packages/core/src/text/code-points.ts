/**
 * Sorts code points into at most 255 classes, and remembers each answer.
 * Unicode property tests are slow; a table lookup is not.
 */
export function classifier<Class>(classify: (character: string) => Class): (codePoint: number) => Class {
  const classes: Class[] = [];
  let table: Uint8Array | undefined;
  return (codePoint) => {
    table ??= new Uint8Array(0x110000);
    let slot = table[codePoint] as number;
    if (slot === 0) {
      const found = classify(String.fromCodePoint(codePoint));
      slot = classes.indexOf(found) + 1 || classes.push(found);
      table[codePoint] = slot;
    }
    return classes[slot - 1] as Class;
  };
}

export function countCodePoints(text: string): number {
  let count = 0;
  for (let index = 0; index < text.length; count++)
    index += (text.codePointAt(index) as number) > 0xffff ? 2 : 1;
  return count;
}

export function codePointLabel(codePoint: number): string {
  return `U+${codePoint.toString(16).toUpperCase().padStart(4, "0")}`;
}
