import type { Reach } from "../findings/types.ts";
import type { Setting, Sign } from "./concepts.ts";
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

export type Verdict = { reach: Reach; severity: "warning" | "note"; match: string };

let rulesByTrigger: Map<Sign, [Reach, Rule][]> | undefined;

function indexRules(): Map<Sign, [Reach, Rule][]> {
  const index = new Map<Sign, [Reach, Rule][]>();
  for (const [reach, rules] of Object.entries(RULES)) {
    for (const rule of rules)
      for (const sign of triggersOf(rule))
        index.set(sign, [...(index.get(sign) ?? []), [reach as Reach, rule]]);
  }
  return index;
}

/** The rules that a sentence meets. */
export function rulesMet(
  sentence: string,
  setting: Setting | undefined,
  toolNames: ToolNames,
): [Reach, Rule][] {
  rulesByTrigger ??= indexRules();
  const index = rulesByTrigger;
  const hits = signsIn(sentence, toolNames);
  if (!hits.some(({ sign }) => index.has(sign))) return [];
  const present = new Set(hits.map(({ sign }) => sign));
  if (setting) present.add(setting);
  const met: [Reach, Rule][] = [];
  for (const sign of present)
    for (const entry of index.get(sign) ?? []) if (matches(entry[1], hits, present)) met.push(entry);
  return met;
}

/** One verdict for each sentence and each way in which it reaches. A sentence with a warning gets no note. */
export function judgeText(text: string, setting: Setting | undefined, toolNames: ToolNames): Verdict[] {
  const verdicts: Verdict[] = [];
  sentencesOf(text).forEach((match, index) => {
    const met = rulesMet(match, setting === "opening" && index > 0 ? undefined : setting, toolNames);
    if (met.length === 0) return;
    const warnings = met.filter(([, { isNote }]) => !isNote);
    const severity = warnings.length > 0 ? "warning" : "note";
    for (const reach of new Set((warnings.length > 0 ? warnings : met).map(([reach]) => reach)))
      verdicts.push({ reach, severity, match });
  });
  return verdicts;
}
