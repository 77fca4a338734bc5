import { NotdefError } from "@notdef/core";
import { LIMITS } from "@notdef/core/internal";
import { grouped } from "../limits.ts";
import { type DuplicateKey, JsonReader } from "./json-reader.ts";

/** A top-level JSON value, and where it starts. */
export type Document = { value: unknown; offset: number };

export type Documents = {
  documents: Document[];
  duplicates: DuplicateKey[];
  /** The lines that were taken for logs, and the offset of the first. */
  skipped: { count: number; first: number };
};

const MAX_DOCUMENTS = 10 * LIMITS.items;

/** With the mark that `cat` leaves between files, and the one that DOS leaves at the end. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: see above
const BLANKS = /[\s\ufeff\u001a]*/y;
const REST_OF_LINE = /[^\r\n]*/y;
/** `[INFO]` and `[12:00]` open log lines, not arrays. */
const OPENING = /\{|\[\s*(?:[[\]{"/]|$)/y;
const STREAM_FIELD = /^(?:event:|id:|retry:|:|\[DONE\]$)/;
/** A line of JSON whose beginning is lost. To skip it would hide part of a listing. */
const FRAGMENT = /^[\]},"]/;
const LISTING_KEY = /["'](?:jsonrpc|tools|description|inputSchema|input_schema)\\?["']\s*:/;

function matchAt(pattern: RegExp, text: string, offset: number): string | undefined {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0];
}

/** Finds the JSON in a text: one value or many, bare or in an event stream, among log lines. */
export function findDocuments(source: string, name: string): Documents {
  // No line of JSON starts this way. Blanks in its place keep every line and column true.
  const text = source.replace(/(?<=^|[\r\n])data:/g, "     ");
  const reader = new JsonReader(text, name);
  const documents: Document[] = [];
  const skipped = { count: 0, first: 0 };

  const readDocument = (offset: number): number => {
    const { value, end } = reader.read(offset);
    if (documents.push({ value, offset }) <= MAX_DOCUMENTS) return end;
    throw new NotdefError("too-large", `${name} holds over ${grouped(MAX_DOCUMENTS)} JSON values.`);
  };

  /** Reads or skips what starts at `offset`, and returns where it ends. */
  const advance = (offset: number): number => {
    if (matchAt(OPENING, text, offset)) return readDocument(offset);
    if (text.startsWith("/*", offset)) {
      const close = text.indexOf("*/", offset + 2);
      if (close < 0) throw reader.invalidAt(offset, "a comment is not closed");
      return close + 2;
    }

    const line = matchAt(REST_OF_LINE, text, offset) ?? "";
    if (line.startsWith("//")) return offset + line.length;
    if (FRAGMENT.test(line)) {
      throw reader.invalidAt(offset, "this stands outside any object or array, so a part may be missing");
    }
    if (LISTING_KEY.test(line)) {
      // A log's own prefix may stand before a message.
      const opening = line.search(/\[?\{/);
      if (opening < 0) throw reader.invalidAt(offset, "the start of this JSON is missing");
      return readDocument(offset + opening);
    }
    if (!STREAM_FIELD.test(line) && skipped.count++ === 0) skipped.first = offset;
    return offset + line.length;
  };

  const pastBlanks = (offset: number): number => offset + (matchAt(BLANKS, text, offset)?.length ?? 0);
  for (let offset = pastBlanks(0); offset < text.length; ) offset = pastBlanks(advance(offset));

  return { documents, duplicates: reader.duplicates, skipped };
}
