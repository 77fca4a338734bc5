import { createReadStream } from "node:fs";
import { NotdefError } from "@notdef/core";
import { printable } from "@notdef/core/internal";
import { INPUT_LIMITS, mebibytes } from "../limits.ts";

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
  let size = 0;
  try {
    for await (const chunk of path === STANDARD_INPUT ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > INPUT_LIMITS.fileBytes) break;
      chunks.push(chunk);
    }
  } catch (cause) {
    const { code = "", message } = cause as NodeJS.ErrnoException;
    const reason = REASONS[code] ?? printable(message);
    throw new NotdefError("invalid-listing", `${nameOfFile(path)} cannot be read: ${reason}.`, { cause });
  }
  if (size <= INPUT_LIMITS.fileBytes) return Buffer.concat(chunks);
  throw new NotdefError(
    "too-large",
    `${nameOfFile(path)} is over ${mebibytes(INPUT_LIMITS.fileBytes)}, which is more than any listing may hold.`,
  );
}
