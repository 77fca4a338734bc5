import { LIMITS } from "@notdef/core/internal";

/** What the command refuses before parsing. Core's own limits apply to whatever passes. */
export const INPUT_LIMITS = {
  /** Twice a listing's limit, to leave room for indentation and UTF-16. */
  fileBytes: 2 * LIMITS.listingBytes,
  /** Well above an item's limit, so that a tool that is merely too deep is blocked alone. */
  fileDepth: 5 * LIMITS.depth,
  brackets: 1_000_000,
  separators: 4_000_000,
};

export const mebibytes = (bytes: number): string => `${bytes / 2 ** 20} MiB`;

export const grouped = (count: number): string => count.toLocaleString("en-US");

const BRACKETS = Buffer.from("[{");
const SEPARATORS = Buffer.from(",\\\r\n");

/**
 * Weighs JSON before it is parsed. Size alone bounds no heap: `{},` takes three bytes to write and some
 * sixty to hold. So this also counts the bytes at which a parser allocates, those inside strings included.
 */
export class Scale {
  readonly #maxBytes: number;
  #bytes = 0;
  #brackets = 0;
  #separators = 0;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
  }

  /** Returns the limit that has been passed, in words, if one has. */
  add(chunk: Uint8Array): string | undefined {
    const { brackets, separators } = INPUT_LIMITS;
    this.#bytes += chunk.length;
    if (this.#bytes > this.#maxBytes) return mebibytes(this.#maxBytes);
    this.#brackets += countIn(chunk, BRACKETS);
    if (this.#brackets > brackets) return `${grouped(brackets)} opening brackets`;
    this.#separators += countIn(chunk, SEPARATORS);
    return this.#separators > separators
      ? `${grouped(separators)} commas, escapes and line breaks`
      : undefined;
  }
}

function countIn(chunk: Uint8Array, bytes: Uint8Array): number {
  let count = 0;
  for (const byte of bytes) {
    for (let at = chunk.indexOf(byte); at >= 0; at = chunk.indexOf(byte, at + 1)) count += 1;
  }
  return count;
}
