type Counted = (count: number) => string;

/** Keys whose text is no longer shown. A host's table may still have them. */
export type RetiredMessages = Record<
  "review.list" | "review.locked" | "group.changed" | "group.new" | "group.removed" | "shared.title",
  string
> &
  Record<"review.onlyShared" | "shared.only" | "shared.explain" | "shared.also", Counted>;
