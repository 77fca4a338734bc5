import { printable } from "@notdef/core/internal";

export { printable };

/** The start of somebody else's message, fit to print on one line. */
export const excerpt = (message: unknown): string =>
  printable(String(message).replace(/\s+/g, " ").slice(0, 300));
