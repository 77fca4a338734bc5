const MEBIBYTE = 1024 * 1024;

/** Real listings reach 240 KB, with 21 KB and 22 levels in one tool. */
export const LIMITS = {
  itemBytes: MEBIBYTE,
  depth: 100,
  items: 10_000,
  listingBytes: 32 * MEBIBYTE,
} as const;
