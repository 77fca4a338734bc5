import type { WriteStream } from "node:tty";
import { escapeNonAscii } from "@notdef/core/internal";

const STYLES = {
  bold: [1, 22],
  dim: [2, 22],
  inverse: [7, 27],
  red: [31, 39],
  green: [32, 39],
  yellow: [33, 39],
};

export type Style = keyof typeof STYLES;
export type Paint = (style: Style, text: string) => string;

/** Colour for a terminal only, unless `NO_COLOR` or `FORCE_COLOR` says otherwise. */
export function paintFor(stream: Pick<WriteStream, "isTTY">, env = process.env): Paint {
  const isForced = env.FORCE_COLOR ? !["0", "false"].includes(env.FORCE_COLOR) : undefined;
  const hasColour = !env.NO_COLOR && (isForced ?? (stream.isTTY && env.TERM !== "dumb"));
  return (style, text) =>
    hasColour ? `\u001b[${STYLES[style][0]}m${text}\u001b[${STYLES[style][1]}m` : text;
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
