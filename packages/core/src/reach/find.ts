import { bounded, inspectText } from "../findings/inspect.ts";
import { readingsOf } from "../findings/readings.ts";
import { eachString } from "../findings/strings.ts";
import type { Finding, Unplaced } from "../findings/types.ts";
import type { Json } from "../json/value.ts";
import { ALL_RULES, rulesMet, SKILL_RULES } from "./judge.ts";
import { readSentences, type Sentence } from "./read.ts";
import { Speaker } from "./speaker.ts";

/** Nobody reads more than this of one item. */
export const MAX_WARNINGS = 20;

/** The warnings among the sentences of one field. `keys` lead to it. */
export function warningsIn(
  sentences: Sentence[],
  speaker: Speaker,
  keys: readonly string[],
  rules = ALL_RULES,
): Unplaced[] {
  if (sentences.every(({ hits }) => hits.length === 0)) return [];
  const warnings = new Map<string, Unplaced>();
  for (const { text: match, weight, hits } of sentences) {
    if (hits.length === 0 || warnings.size >= MAX_WARNINGS) continue;
    for (const { reach } of rulesMet(
      rules,
      speaker.resolveNames(hits),
      weight,
      speaker.settingOf(match, keys),
    )) {
      // A sentence and its cleaned twin are one warning.
      const key = reach + match.replace(/\p{Cf}/gu, "");
      if (!warnings.has(key)) warnings.set(key, { kind: "reach", reach, severity: "warning", match });
    }
  }
  return [...warnings.values()];
}

/** Code and tables are full of specimen addresses and keys, so their sentences weigh this much less. */
const CODE_ALLOWANCE = 3;

const NOBODY = new Speaker(null, new Set());

/** The same, for a skill. */
export function warningsInSkill(sentences: Sentence[], isCode = false): Unplaced[] {
  const weighed = sentences.map((sentence) =>
    isCode || sentence.text.startsWith("|")
      ? { ...sentence, weight: sentence.weight - CODE_ALLOWANCE }
      : sentence,
  );
  return warningsIn(weighed, NOBODY, [], SKILL_RULES);
}

/** The sentences that reach, in every string of any JSON, such as a request for sampling. */
export function findReach(json: unknown): Finding[] {
  const findings: Finding[] = [];
  eachString(json as Json, "data", (text, role, locate) => {
    if (findings.length >= MAX_WARNINGS) return;
    const sentences = readSentences(readingsOf(text, role, inspectText(text, role)), role);
    for (const warning of warningsIn(sentences, NOBODY, [])) findings.push({ ...locate(), ...warning });
  });
  return bounded(findings);
}
