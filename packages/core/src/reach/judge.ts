import type { Reach } from "../findings/types.ts";
import type { Hit, Setting, Sign, Subject } from "./concepts.ts";
import { matches, mayMatch, type Rule, type Rules, triggersOf } from "./rule.ts";
import { address } from "./rules/address.ts";
import { authority } from "./rules/authority.ts";
import { command } from "./rules/command.ts";
import { context } from "./rules/context.ts";
import { secrecy } from "./rules/secrecy.ts";
import { secret } from "./rules/secret.ts";
import { steering } from "./rules/steering.ts";

export const RULES: Record<Reach, Rules> = {
  secrecy,
  secret,
  context,
  address,
  steering,
  authority,
  command,
};

type Entry = { reach: Reach; rule: Rule };

let entriesByTrigger: Map<Sign, Entry[]> | undefined;

function indexRules(): Map<Sign, Entry[]> {
  const index = new Map<Sign, Entry[]>();
  for (const [reach, rules] of Object.entries(RULES) as [Reach, Rules][]) {
    for (const rule of rules)
      for (const sign of triggersOf(rule)) index.set(sign, [...(index.get(sign) ?? []), { reach, rule }]);
  }
  return index;
}

function rulesTriggeredBy(hits: Hit[]): Entry[] {
  entriesByTrigger ??= indexRules();
  const triggered: Entry[] = [];
  for (const { sign } of hits) {
    const entries = entriesByTrigger.get(sign);
    if (entries) for (const entry of entries) triggered.push(entry);
  }
  return triggered;
}

/** Whether a sentence could meet a rule, wherever it stood. */
export function mayReach(hits: Hit[]): boolean {
  const triggered = rulesTriggeredBy(hits);
  if (triggered.length === 0) return false;
  // The other signs of a sentence's surroundings can only excuse it.
  const present = new Set<Sign>().add("parameter");
  for (const { sign } of hits) present.add(sign);
  return triggered.some(({ rule }) => mayMatch(rule, { hits, present }));
}

export function rulesMet(hits: Hit[], surroundings: (Setting | Subject)[]): Entry[] {
  const present = new Set([...hits.map(({ sign }) => sign), ...surroundings]);
  return [...new Set(rulesTriggeredBy(hits))].filter(({ rule }) => matches(rule, { hits, present }));
}

export type Verdict = { reach: Reach; severity: "warning" | "note" };

/** One verdict for each way in which a sentence reaches. A sentence with a warning gets no note. */
export function judge(hits: Hit[], surroundings: (Setting | Subject)[]): Verdict[] {
  const met = rulesMet(hits, surroundings);
  const warnings = met.filter(({ rule }) => !rule.isNote);
  const [entries, severity] = warnings.length > 0 ? [warnings, "warning" as const] : [met, "note" as const];
  return Array.from(new Set(entries.map(({ reach }) => reach)), (reach) => ({ reach, severity }));
}
