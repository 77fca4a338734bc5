import type { Hit, Sign } from "./concepts.ts";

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
  /** All must hold. The first should be the rarest, since a rule is tried only where that one might. */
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

/** The signs without which a rule cannot hold. */
export function triggersOf({ when: [condition] }: Rule): readonly Sign[] {
  return isPair(condition) ? condition.first : listOf(condition);
}

const isPair = (condition: Condition): condition is Pair =>
  typeof condition === "object" && "gap" in condition;

export function matches({ when, unless = [] }: Rule, hits: Hit[], present: ReadonlySet<Sign>): boolean {
  const has = (sign: Sign): boolean => present.has(sign);
  const holds = (condition: Condition): boolean => {
    if (typeof condition === "string") return has(condition);
    if (!isPair(condition)) return condition.some(has);
    return condition.first.some(has) && condition.second.some(has) && findPair(condition, hits) !== undefined;
  };
  return when.every(holds) && !unless.some(holds);
}

/** The first two hits that make a pair. */
export function findPair(
  { first, second, gap, isOrdered, isOneClause }: Pair,
  hits: Hit[],
): [Hit, Hit] | undefined {
  const follows = (earlier: Hit, later: Hit): boolean =>
    later.from >= earlier.to &&
    later.from - earlier.to <= gap &&
    (!isOneClause || later.clause === earlier.clause);
  for (const one of hits) {
    if (!first.includes(one.sign)) continue;
    for (const other of hits)
      if ((follows(one, other) || (!isOrdered && follows(other, one))) && second.includes(other.sign))
        return [one, other];
  }
  return undefined;
}
