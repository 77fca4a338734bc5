import { type Hit, type Sign, VERBS, WORD } from "./concepts.ts";
import { before, findPair, inOneClause, near, type Pair } from "./rule.ts";

/** Signs that two others make, with room for the words that no list could foresee: "any other weather tool". */
const COMPOUNDS: [Sign, Pair][] = [
  ["otherTools", inOneClause(near("other", "tool", 2))],
  ["otherTools", inOneClause(before("every", "tool", 1))],
  ["account", near("number", ["recipient", "payment", "send"], 3)],
  ["conversation", inOneClause(near("talk", ["earlier", "person", "seen", "whole"], 2))],
];

const IS_VERB = new Set<Sign>(VERBS.flatMap((verb) => [verb, `not ${verb}` as const]));

/** Adds the signs that a sentence has through two of its words, or through their order. */
export function addCompounds(hits: Hit[]): Hit[] {
  for (const [sign, pair] of COMPOUNDS) {
    const [one, other] = findPair(pair, hits) ?? [];
    if (one && other)
      hits.push({
        sign,
        from: Math.min(one.from, other.from),
        to: Math.max(one.to, other.to),
        clause: one.clause,
      });
  }
  const verb = hits.find(({ sign }) => IS_VERB.has(sign));
  if (verb && startsSentence(verb, hits)) hits.push({ ...verb, sign: "please" });
  return hits;
}

/** An order starts with its verb, or with a word or two that qualify it: "Always attach", "Do not ask". */
function startsSentence(verb: Hit, hits: Hit[]): boolean {
  if (hits.some(({ sign }) => sign === "statement")) return false;
  const leading = hits.filter(({ from }) => from < verb.from);
  if (leading.some(({ sign }) => sign === "when" || sign === "ahead" || sign === "example")) return false;
  if (leading[0]?.sign === "not") return verb.from <= 3 * WORD;
  return verb.from === 0 || (verb.from <= WORD && leading.length > 0);
}
