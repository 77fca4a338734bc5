import type { ItemKind } from "../schema/item-kind.ts";

export type ConcealedMode = "ask" | "strip" | "replace" | "block";

export type Policy = {
  /**
   * What to do about a warning or danger in text. Default `ask`.
   * A function that throws, or returns anything but a mode, blocks.
   */
  concealed?:
    | ConcealedMode
    | ((descriptor: unknown, about: { origin: string; kind: ItemKind; name: string }) => ConcealedMode);
  /** Applies to an item's description and to the prose in its schemas. Default `keep`. */
  descriptions?: "keep" | "strip" | { truncate: number };
  /** JSON Pointers into each descriptor that are neither pinned nor delivered. */
  omit?: string[];
  /** What to do when an approved item changes. Default `ask`. */
  drift?: "ask" | "block" | "end-session";
  /** Whether a person sees each tool call. Default `ask`. */
  calls?: "ask" | "allow";
  /** The host's own warnings. */
  patterns?: RegExp[];
  /** The guard caps a whole result at this many characters. */
  maxResultChars?: number;
  /** The guard cancels a call that the server has not answered in this time. */
  timeoutMs?: number;
};
