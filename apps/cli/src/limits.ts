import { LIMITS } from "@notdef/core/internal";

/** What the command refuses before parsing. Core's own limits apply to whatever passes. */
export const INPUT_LIMITS = {
  /** Twice a listing's limit, to leave room for indentation and UTF-16. */
  fileBytes: 2 * LIMITS.listingBytes,
  /** Well above an item's limit, so that a tool that is merely too deep is blocked alone. */
  fileDepth: 5 * LIMITS.depth,
  /** An empty object takes three bytes to write and some sixty to hold, so size alone bounds no heap. */
  containers: 1_500_000,
  pages: 1000,
};

export const mebibytes = (bytes: number): string => `${bytes / 2 ** 20} MiB`;

export const grouped = (count: number): string => count.toLocaleString("en-US");
