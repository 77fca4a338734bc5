import { type Finding, NotdefError } from "@notdef/core";
import { LIMITS } from "@notdef/core/internal";
import type { Fields } from "../wire/message.ts";
import { nestsDeeperThan, sizeOf } from "../wire/size.ts";
import { cap } from "./cap.ts";
import { exposeBlobs, findConcealed, inspectableChars, removeConcealed } from "./conceal.ts";
import { fence } from "./fence.ts";
import { mapText, type Shape } from "./shapes.ts";

export type Rules = {
  /** Asked only once something concealed is found. */
  mode(): "strip" | "replace" | "block";
  maxChars: number;
  /** The origin to fence the text with. */
  fence?: string;
  /** Set where a client refuses a result that has lost its structured content. */
  hasOutputSchema?: boolean;
};

export type Screened = { findings: Finding[]; cutChars: number } & (
  | { fields: Fields }
  | { withheld: NotdefError }
);

type Cut = { chars: number; limit: number; structured: boolean };

/** One removal can bring another, or a blob, to light, and a cut can follow, so the outcome is checked again. */
const MAX_CLEANINGS = 6;

/** Names what was found and never what it spells, since this goes to the model. */
function describe(findings: Finding[]): string {
  const count = findings.reduce((sum, finding) => sum + (finding.count ?? 1), 0);
  const kinds = [...new Set(findings.map(({ kind }) => kind))].join(", ");
  return `${count} concealed ${count === 1 ? "character" : "characters"} (${kinds})`;
}

function describeCut({ chars, limit, structured }: Cut): string {
  const detail = structured ? ", among them all of the structured content" : "";
  return `[notdef cut ${chars} characters${detail}: the limit is ${limit}.]`;
}

function mapParts(fields: Fields, { parts }: Shape, rewrite: (parts: unknown) => unknown): Fields {
  if (!parts || !(parts in fields)) return fields;
  const rewritten = rewrite(fields[parts]);
  return rewritten === fields[parts] ? fields : { ...fields, [parts]: rewritten };
}

/** The fields within their limit, with the loss added to `cut`. Nothing if they are over and cannot be cut. */
function fit(fields: Fields, { parts }: Shape, rules: Rules, cut: Cut): Fields | undefined {
  const size = sizeOf(fields, rules.maxChars);
  const limit = Math.min(rules.maxChars, inspectableChars(fields, size));
  if (size <= limit) return fields;
  cut.limit = limit;
  if (!parts) return undefined;
  const capped = cap(fields, parts, limit, rules.hasOutputSchema ? "structuredContent" : undefined);
  cut.chars += capped.cutChars;
  cut.structured ||= "structuredContent" in fields && !("structuredContent" in capped.fields);
  return capped.fields;
}

/** Applies the text policy to one message from the server: limits first, so that the rest is bounded. */
export function screen(received: Fields, shape: Shape, rules: Rules): Screened {
  const cut: Cut = { chars: 0, limit: rules.maxChars, structured: false };
  let findings: Finding[] = [];
  const withhold = (code: "too-large" | "not-approved", cause: string): Screened => ({
    findings,
    cutChars: cut.chars,
    withheld: new NotdefError(code, `[notdef withheld this message: ${cause}.]`),
  });

  if (nestsDeeperThan(LIMITS.depth, received)) {
    return withhold("too-large", `it is nested more than ${LIMITS.depth} levels deep`);
  }

  let fields = received;
  let mode: ReturnType<Rules["mode"]> | undefined;
  for (let cleanings = 0; ; cleanings++) {
    const fitted = fit(fields, shape, rules, cut);
    if (!fitted) return withhold("too-large", `it is over ${cut.limit} characters`);
    const exposed = mapParts(fitted, shape, exposeBlobs);
    fields = exposed === fitted ? fitted : (fit(exposed, shape, rules, cut) as Fields);

    const found = findConcealed(fields);
    if (found.length === 0) break;
    findings = findings.concat(found);
    mode ??= rules.mode();
    const cleaned = mode !== "block" && cleanings < MAX_CLEANINGS && removeConcealed(fields, mode);
    if (!cleaned) return withhold("not-approved", `it holds ${describe(findings)}`);
    fields = cleaned as Fields;
  }

  // Clients take a result without its promised structured content only as an error.
  if (rules.hasOutputSchema && cut.structured) fields = { ...fields, isError: true };

  const origin = rules.fence;
  if (origin !== undefined) {
    fields = mapParts(fields, shape, (parts) => mapText(parts, (text) => fence(text, origin)));
  }

  // After the fence, so that a notice that a server has forged can be told from the guard's own.
  const notices: string[] = [];
  if (mode) notices.push(`[notdef ${mode === "strip" ? "removed" : "replaced"} ${describe(findings)}.]`);
  if (cut.chars > 0) notices.push(describeCut(cut));
  if (notices.length > 0) fields = shape.note(fields, notices.join("\n"));
  return { findings, cutChars: cut.chars, fields };
}
