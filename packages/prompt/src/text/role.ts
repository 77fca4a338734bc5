import type { revealAs } from "@notdef/core/internal";

/** Where a string stands: in prose, or where it must match exactly. */
export type TextRole = Parameters<typeof revealAs>[1];
