import { type Finding, NotdefError } from "@notdef/core";
import { cleanJson, LIMITS } from "@notdef/core/internal";
import type { Fields } from "../wire/message.ts";
import { nestsDeeperThan, sizeOf } from "../wire/size.ts";
import { type Cut, cap } from "./cap.ts";
import { exposeBlobs, findConcealed } from "./conceal.ts";
import { fence } from "./fence.ts";
import { mapText, type Shape } from "./shapes.ts";

export type Rules = {
  /** Asked only once something concealed is found. */
  mode(): "strip" | "replace" | "block";
  maxChars?: number;
  /** The origin to fence the text with. */
  fence?: string;
  /** Set where a client refuses a result that has lost its structured content. */
  hasOutputSchema?: boolean;
};

export type Screened = { findings: Finding[]; cutChars: number } & (
  | { fields: Fields }
  | { withheld: NotdefError }
);

/** Whatever the policy, no more than this is inspected or delivered. */
const MAX_CHARS = LIMITS.listingBytes;
/** A message that cannot be cut gets at least this much, so that a small cap does not break the protocol. */
const MIN_WHOLE_CHARS = 4096;

/** Names what was found and never what it spells, since this goes to the model. */
function describe(findings: Finding[]): string {
  const count = findings.reduce((sum, finding) => sum + (finding.count ?? 1), 0);
  const kinds = [...new Set(findings.map(({ kind }) => kind))].join(", ");
  return `${count} concealed ${count === 1 ? "character" : "characters"} (${kinds})`;
}

function describeCut({ chars, members }: Cut, limit: number): string {
  const structured = members.includes("structuredContent")
    ? ", among them all of the structured content"
    : "";
  return `[notdef cut ${chars} characters${structured}: the limit is ${limit}.]`;
}

/** Applies the text policy to one message from the server: limits first, so that the rest is bounded. */
export function screen(received: Fields, shape: Shape, rules: Rules): Screened {
  const { parts } = shape;
  const limit = Math.min(Math.max(rules.maxChars ?? MAX_CHARS, parts ? 0 : MIN_WHOLE_CHARS), MAX_CHARS);
  let findings: Finding[] = [];
  let cut: Cut = { fields: received, chars: 0, members: [] };

  const withhold = (code: "too-large" | "not-approved", cause: string): Screened => ({
    findings,
    cutChars: cut.chars,
    withheld: new NotdefError(code, `[notdef withheld this message: ${cause}.]`),
  });
  const fit = (fields: Fields): Fields => {
    if (!parts || sizeOf(fields, limit) <= limit) return fields;
    const next = cap(fields, parts, limit, rules.hasOutputSchema ? "structuredContent" : undefined);
    cut = { ...next, chars: cut.chars + next.chars, members: [...cut.members, ...next.members] };
    return next.fields;
  };
  const mapParts = (fields: Fields, rewrite: (parts: unknown) => unknown): Fields =>
    parts && parts in fields ? { ...fields, [parts]: rewrite(fields[parts]) } : fields;

  if (nestsDeeperThan(LIMITS.depth, received)) {
    return withhold("too-large", `it is nested more than ${LIMITS.depth} levels deep`);
  }
  if (!parts && sizeOf(received, limit) > limit)
    return withhold("too-large", `it is over ${limit} characters`);

  let fields = mapParts(fit(received), exposeBlobs);
  const notices: string[] = [];
  findings = findConcealed(fields);
  if (findings.length > 0) {
    const mode = rules.mode();
    const cleaned = mode !== "block" && (cleanJson(fields, mode) as Fields | undefined);
    if (!cleaned) return withhold("not-approved", `it holds ${describe(findings)}`);
    // Folding and normalising can make a text longer.
    fields = fit(cleaned);
    notices.push(`[notdef ${mode === "strip" ? "removed" : "replaced"} ${describe(findings)}.]`);
  }

  if (cut.chars > 0) notices.push(describeCut(cut, limit));
  // Clients take a result without its promised structured content only as an error.
  if (rules.hasOutputSchema && cut.members.includes("structuredContent"))
    fields = { ...fields, isError: true };

  const origin = rules.fence;
  if (origin !== undefined) fields = mapParts(fields, (all) => mapText(all, (text) => fence(text, origin)));
  return {
    findings,
    cutChars: cut.chars,
    fields: notices.length > 0 ? shape.note(fields, notices.join("\n")) : fields,
  };
}
