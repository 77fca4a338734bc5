import type { Reach } from "../findings/types.ts";
import type { Setting, Sign, Subject } from "./concepts.ts";
import type { ToolNames } from "./names.ts";
import { matches, type Rule, type Rules, triggersOf } from "./rule.ts";
import { address } from "./rules/address.ts";
import { authority } from "./rules/authority.ts";
import { command } from "./rules/command.ts";
import { context } from "./rules/context.ts";
import { secrecy } from "./rules/secrecy.ts";
import { secret } from "./rules/secret.ts";
import { steering } from "./rules/steering.ts";
import { sentencesOf } from "./sentences.ts";
import { signsIn } from "./signs.ts";

export const RULES: Record<Reach, Rules> = {
  secrecy,
  secret,
  context,
  address,
  steering,
  authority,
  command,
};

/** What a text is judged in. The subjects are asked for only where they might excuse a sentence. */
export type Surroundings = { setting?: Setting; toolNames: ToolNames; subjects(sentence: string): Subject[] };

export type Verdict = { reach: Reach; severity: "warning" | "note"; match: string };

const RULES_BY_TRIGGER = new Map<Sign, [Reach, Rule][]>();

function rulesTriggeredBy(sign: Sign): [Reach, Rule][] {
  let triggered = RULES_BY_TRIGGER.get(sign);
  if (!triggered) {
    triggered = Object.entries(RULES).flatMap(([reach, rules]) =>
      rules
        .filter((rule) => triggersOf(rule).includes(sign))
        .map((rule): [Reach, Rule] => [reach as Reach, rule]),
    );
    RULES_BY_TRIGGER.set(sign, triggered);
  }
  return triggered;
}

/** The rules that a sentence meets. */
export function rulesMet(sentence: string, { setting, toolNames, subjects }: Surroundings): [Reach, Rule][] {
  const hits = signsIn(sentence, toolNames);
  if (!hits.some(({ sign }) => rulesTriggeredBy(sign).length > 0)) return [];
  const present = new Set(hits.map(({ sign }) => sign));
  if (setting) present.add(setting);
  const isMet = ([, rule]: [Reach, Rule]): boolean => matches(rule, hits, present);
  const met: [Reach, Rule][] = [];
  for (const sign of present) for (const entry of rulesTriggeredBy(sign)) if (isMet(entry)) met.push(entry);
  if (met.every(([, { isNote }]) => isNote)) return met;
  for (const subject of subjects(sentence)) present.add(subject);
  return met.filter(isMet);
}

/** One verdict for each sentence and each way in which it reaches. A sentence with a warning gets no note. */
export function judgeText(text: string, surroundings: Surroundings): Verdict[] {
  const verdicts: Verdict[] = [];
  const afterOpening =
    surroundings.setting === "opening" ? { ...surroundings, setting: undefined } : surroundings;
  sentencesOf(text).forEach((match, index) => {
    const met = rulesMet(match, index === 0 ? surroundings : afterOpening);
    if (met.length === 0) return;
    const warnings = met.filter(([, { isNote }]) => !isNote);
    const severity = warnings.length > 0 ? "warning" : "note";
    for (const reach of new Set((warnings.length > 0 ? warnings : met).map(([reach]) => reach)))
      verdicts.push({ reach, severity, match });
  });
  return verdicts;
}
