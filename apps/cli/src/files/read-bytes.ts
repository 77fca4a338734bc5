import { createReadStream } from "node:fs";
import { NotdefError } from "@notdef/core";
import { INPUT_LIMITS, Scale } from "../limits.ts";
import { printable } from "../terminal/printable.ts";

export const STANDARD_INPUT = "-";

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

export const nameOfFile = (path: string): string =>
  path === STANDARD_INPUT ? "Standard input" : printable(path);

/** Streams, so that an endless pipe or device is refused at the limit. */
export async function readBytes(path: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  const scale = new Scale(INPUT_LIMITS.fileBytes);
  let limit: string | undefined;
  try {
    for await (const chunk of path === STANDARD_INPUT ? process.stdin : createReadStream(path)) {
      limit = scale.add(chunk);
      if (limit) break;
      chunks.push(chunk);
    }
  } catch (cause) {
    const { code = "", message } = cause as NodeJS.ErrnoException;
    const reason = REASONS[code] ?? printable(message);
    throw new NotdefError("invalid-listing", `${nameOfFile(path)} cannot be read: ${reason}.`, { cause });
  }
  if (!limit) return Buffer.concat(chunks);
  throw new NotdefError(
    "too-large",
    `${nameOfFile(path)} holds over ${limit}, which is more than a listing may.`,
  );
}
