import { escapeNonAscii } from "@notdef/core/internal";
import picocolors from "picocolors";

type Colours = ReturnType<typeof picocolors.createColors>;

export type Style = Exclude<keyof Colours, "isColorSupported">;

/** picocolors' own guess looks at stdout alone, and colours a pipe under CI or on Windows. */
function paintFor(stream: NodeJS.WriteStream): (style: Style, text: string) => string {
  const { FORCE_COLOR, NO_COLOR, TERM } = process.env;
  const isForced = FORCE_COLOR ? !["0", "false"].includes(FORCE_COLOR) : undefined;
  const colours = picocolors.createColors(
    !NO_COLOR && (isForced ?? (stream.isTTY === true && TERM !== "dumb")),
  );
  return (style, text) => colours[style](text);
}

export const paint = paintFor(process.stdout);
const paintLog = paintFor(process.stderr);

/** In ASCII, which means the same to a parser and hides nothing from a terminal. */
export const printJson = (value: unknown): void => print([escapeNonAscii(JSON.stringify(value, null, 2))]);

// Whatever is passed to the rest must be printable already.

export const print = (lines: string[]): void => void process.stdout.write(`${lines.join("\n")}\n`);

export const log = (text: string): void => void process.stderr.write(`${text}\n`);

export const note = (text: string): void => log(paintLog("dim", text));

export const warn = (text: string): void => log(`${paintLog("yellow", "warning:")} ${text}`);

export const complain = (text: string): void => log(`${paintLog("red", "error:")} ${text}`);
