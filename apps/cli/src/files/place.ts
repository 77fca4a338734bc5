/** Where an offset falls, as an editor counts it. */
export function placeOf(text: string, offset: number): string {
  const lineBreak = /\r\n?|\n/g;
  let line = 1;
  let lineStart = 0;
  while (lineBreak.test(text) && lineBreak.lastIndex <= offset) {
    line += 1;
    lineStart = lineBreak.lastIndex;
  }
  return `line ${line}, column ${offset - lineStart + 1}`;
}
