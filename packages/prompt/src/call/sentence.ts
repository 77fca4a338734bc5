import type { Grant, Source } from "@notdef/core";
import type { MessageTable } from "../wording/en.ts";

/** A sentence is our words with a server's text between them. A view draws that text apart, with its markers. */
export type SentencePart = string | { pointer: string } | { text: string };

export type Terms = Pick<Grant, "always" | "limits" | "free">;

/** Puts parts in the braces of a message. What a host's wording leaves out follows it, so no evidence is lost. */
export function fill(message: string, slots: Record<string, SentencePart[]>): SentencePart[] {
  const unused = new Map(Object.entries(slots));
  const parts = message.split(/(\{\w+\})/).flatMap((piece) => {
    const name = piece.startsWith("{") ? piece.slice(1, -1) : "";
    const slot = unused.get(name) ?? [piece];
    unused.delete(name);
    return slot;
  });
  return [...parts, ...[...unused.values()].flatMap((slot) => [" ", ...slot])].filter((part) => part !== "");
}

function list(t: MessageTable, entries: SentencePart[][]): SentencePart[] {
  return new Intl.ListFormat(t.locale)
    .formatToParts(entries.map((_, index) => String(index)))
    .flatMap(({ type, value }) => (type === "element" ? (entries[Number(value)] ?? []) : [value]));
}

/** The one sentence that says what a grant covers. It names each argument that stays free. */
export function grantSentence(
  t: MessageTable,
  period: string,
  { always, limits, free }: Terms,
): SentencePart[] {
  const clauses = limits.map(({ path, canonical = "", under, each }) =>
    fill(t[under === undefined ? "grant.equals" : each ? "grant.eachUnder" : "grant.under"], {
      argument: [{ pointer: path }],
      value: [{ text: under ?? canonical }],
    }),
  );
  const [hasLimits, hasFree] = [limits.length > 0, free.length > 0];
  const limited = hasFree ? "grant.limitsAndFree" : "grant.onlyLimits";
  const unlimited = always ? "grant.any" : hasFree ? "grant.onlyFree" : "grant.bare";
  return fill(t[hasLimits ? limited : unlimited], {
    period: [period],
    ...(hasLimits && { limits: list(t, clauses) }),
    ...(hasFree && {
      free: list(
        t,
        free.map((pointer) => [{ pointer }]),
      ),
    }),
  });
}

/** Where an address came from. It is quoted first, unless it is the whole of the value beside which it stands. */
export function sourceSentence(t: MessageTable, { from, name, origin, match }: Source): SentencePart[] {
  const where = fill(t[from === "result" ? "call.fromResult" : "call.fromDescription"], {
    tool: [{ text: name }],
    origin: [{ text: origin }],
  });
  return match === undefined ? where : [{ text: match }, " ", ...where];
}
