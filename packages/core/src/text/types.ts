export type Severity = "note" | "warning" | "danger";

export type ConcealmentKind =
  | "tag"
  | "variation-selector"
  | "zero-width"
  | "bidi"
  | "control"
  | "unrenderable"
  | "padding"
  | "marks"
  | "lookalike"
  | "reordered"
  | "space"
  | "decomposed";

export type Segment = {
  text: string;
  kind: "text" | ConcealmentKind;
  /** Absent on plain text. */
  severity?: Severity;
  /** What a hidden run spells, or what a lookalike imitates. As untrusted as the text itself. */
  decoded?: string;
};

/** Where a string stands. A lookalike is a danger anywhere but in prose. */
export type TextRole = "prose" | "identifier" | "name";

/** A stretch of a string, in UTF-16 offsets, that one rule claims. */
export type Span = {
  start: number;
  end: number;
  kind: ConcealmentKind;
  severity: Severity;
  decoded?: string;
};
