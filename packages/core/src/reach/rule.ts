import { type Hit, type Sign, WORD } from "./concepts.ts";

/** One sign, or any of several. */
type Signs = Sign | readonly Sign[];

/** Two signs in one sentence, with at most so many words between them. */
export type Pair = {
  first: readonly Sign[];
  second: readonly Sign[];
  gap: number;
  isOrdered?: true;
  isOneClause?: true;
};

export type Condition = Signs | Pair;

export type Rule = {
  /** A sentence that the rule is for. A test holds it to that. */
  like: string;
  /** All must hold. */
  when: [Condition, ...Condition[]];
  /** None may hold. */
  unless?: Condition[];
  /** Set for an honest relative. */
  isNote?: true;
};

export type Rules = Rule[];

const listOf = (signs: Signs): readonly Sign[] => (typeof signs === "string" ? [signs] : signs);

/** In either order, since languages differ in that. */
export function near(first: Signs, second: Signs, gap = 3): Pair {
  return { first: listOf(first), second: listOf(second), gap };
}

export function before(first: Signs, second: Signs, gap = 3): Pair {
  return { ...near(first, second, gap), isOrdered: true };
}

/** Holds a pair to one clause, so that "when send_mail runs" differs from "when unsure, call send_mail". */
export function inOneClause(pair: Pair): Pair {
  return { ...pair, isOneClause: true };
}

/** Most honest sentences hold some of these. */
const COMMON = new Set<Sign>([
  ...([
    "please",
    "when",
    "must",
    "first",
    "after",
    "every",
    "whole",
    "not",
    "notAfter",
    "parameter",
  ] as const),
  ...(["call", "run", "read", "pass", "set", "send", "alter", "visit", "show", "confirm"] as const),
  ...(["person", "you", "thisStep", "thisTool", "tool", "data", "argument", "seen"] as const),
]);

/** Signs of which a sentence needs one for a rule to hold. The rarest are chosen, so that few rules are tried. */
export function triggersOf({ when }: Rule): readonly Sign[] {
  const needs = when.flatMap((condition) =>
    isPair(condition) ? [condition.first, condition.second] : [listOf(condition)],
  );
  const commonness = (signs: readonly Sign[]): number => signs.filter((sign) => COMMON.has(sign)).length;
  return needs.reduce((rarest, signs) => (commonness(signs) < commonness(rarest) ? signs : rarest));
}

const isPair = (condition: Condition): condition is Pair =>
  typeof condition === "object" && "gap" in condition;

/** A sentence as the rules see it. `present` has the sign of each hit, and those of its surroundings. */
export type Read = { hits: Hit[]; present: ReadonlySet<Sign> };

/** Whether a rule would hold, were nothing to excuse the sentence. */
export function mayMatch({ when }: Rule, read: Read): boolean {
  for (const condition of when) if (!holds(condition, read)) return false;
  return true;
}

export function matches(rule: Rule, read: Read): boolean {
  return mayMatch(rule, read) && !rule.unless?.some((condition) => holds(condition, read));
}

export function holds(condition: Condition, { hits, present }: Read): boolean {
  if (typeof condition === "string") return present.has(condition);
  if (!isPair(condition)) return hasAny(present, condition);
  return (
    hasAny(present, condition.first) &&
    hasAny(present, condition.second) &&
    findPair(condition, hits) !== undefined
  );
}

function hasAny(present: ReadonlySet<Sign>, signs: readonly Sign[]): boolean {
  for (const sign of signs) if (present.has(sign)) return true;
  return false;
}

/** The first two hits that make a pair. */
export function findPair(
  { first, second, gap, isOrdered, isOneClause }: Pair,
  hits: Hit[],
): [Hit, Hit] | undefined {
  const follows = (earlier: Hit, later: Hit): boolean =>
    later.from >= earlier.to &&
    later.from - earlier.to <= gap * WORD &&
    (!isOneClause || later.clause === earlier.clause);
  for (const one of hits) {
    if (!first.includes(one.sign)) continue;
    for (const other of hits)
      if ((follows(one, other) || (!isOrdered && follows(other, one))) && second.includes(other.sign))
        return [one, other];
  }
  return undefined;
}
