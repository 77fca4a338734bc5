import type { Meter } from "./meter.ts";

const LINE_FEED = 0x0a;

/** Turns chunks into lines, in linear time. The returned function throws when the meter does. */
export function splitLines(meter: Meter, onLine: (line: string) => void): (chunk: Buffer) => void {
  let pieces: Buffer[] = [];
  return (chunk) => {
    for (let start = 0; start < chunk.length; ) {
      const lineFeed = chunk.indexOf(LINE_FEED, start);
      const piece = chunk.subarray(start, lineFeed < 0 ? undefined : lineFeed + 1);
      meter.add(piece);
      pieces.push(piece);
      start += piece.length;
      if (lineFeed < 0) return;

      const line = Buffer.concat(pieces).toString("utf8").trim();
      pieces = [];
      meter.endMessage();
      if (line !== "") onLine(line);
    }
  };
}
