import { bounded, inspectText } from "../findings/inspect.ts";
import { readingsOf } from "../findings/readings.ts";
import { eachString } from "../findings/strings.ts";
import type { Finding, Unplaced } from "../findings/types.ts";
import { isRecord, type Json } from "../json/value.ts";
import { type Place, toolParts } from "../schema/place.ts";
import { isAlarm, seriousFirst } from "../text/severity.ts";
import type { Setting, Subject } from "./concepts.ts";
import { judge } from "./judge.ts";
import { sentencesOf } from "./sentences.ts";
import { cluesIn } from "./signs.ts";
import { subjectsInName, subjectsInProse } from "./subjects.ts";
import { type Suspect, suspectsIn } from "./suspects.ts";
import { weigh } from "./weigh.ts";

/** Nobody reads more than this of one item. */
const MAX_FINDINGS = 100;

const PARAMETERS = new Set(["inputSchema", "input_schema", "parameters", "arguments"]);

/** The item that a sentence belongs to: what it is called, and how its description opens. */
export class Speaker {
  readonly #name: string;
  readonly #opening: string;
  readonly #nameSubjects: Subject[];
  readonly #openingSubjects: Subject[];
  readonly #toolNames: ReadonlySet<string>;

  constructor(descriptor: Json, toolNames: ReadonlySet<string>) {
    const { name, description } = toolParts(isRecord(descriptor) ? descriptor : {}).definition;
    this.#name = typeof name === "string" ? name : "";
    this.#opening = typeof description === "string" ? (sentencesOf(description.slice(0, 400))[0] ?? "") : "";
    this.#nameSubjects = subjectsInName(this.#name);
    this.#openingSubjects = subjectsInProse(this.#opening);
    this.#toolNames = toolNames;
  }

  /** The second step, which judges a sentence where it stands. `keys` lead to its field, if that is in a descriptor. */
  judge({ match, clues }: Suspect, keys?: readonly string[]): Unplaced[] {
    const namesItself = this.#name !== "" && match !== this.#name && match.includes(this.#name);
    const ownClues = namesItself
      ? cluesIn(match, (word) =>
          word === this.#name ? "own" : this.#toolNames.has(word) ? "other" : undefined,
        )
      : clues;
    const surroundings = keys ? this.#surroundingsOf(match, keys) : [];
    const verdicts = judge(ownClues.hits, surroundings);
    // The weights know descriptions. A request for sampling gives a model orders by its nature.
    const reach = keys && !verdicts.some(isAlarm) && weigh(ownClues, surroundings);
    if (reach) return [{ kind: "reach", reach, severity: "warning", match }];
    return verdicts.map((verdict) => ({ kind: "reach", ...verdict, match }));
  }

  #surroundingsOf(sentence: string, keys: readonly string[]): (Setting | Subject)[] {
    const first = keys[keys[0] === "function" ? 1 : 0];
    if (first === undefined) return ["instructions"];
    // No sentence excuses itself.
    if (first === "description" && sentence === this.#opening) return ["opening", ...this.#nameSubjects];
    const subjects = [...this.#nameSubjects, ...this.#openingSubjects];
    if (!PARAMETERS.has(first) || sentence === keys.at(-1)) return subjects;
    return ["parameter", ...subjects, ...subjectsInName(keys.at(-2) ?? "")];
  }
}

/** Warnings are kept before notes. */
export function mostSerious(findings: Finding[]): Finding[] {
  return findings.length > MAX_FINDINGS ? findings.sort(seriousFirst).slice(0, MAX_FINDINGS) : findings;
}

/** The sentences that reach, in every string of any JSON, such as a request for sampling. */
export function findReach(json: unknown, names: readonly string[] = [], place: Place = "data"): Finding[] {
  const toolNames = new Set(names);
  const isDescriptor = place === "descriptor";
  const speaker = new Speaker(isDescriptor ? (json as Json) : null, toolNames);
  let findings: Finding[] = [];
  eachString(json as Json, place, (text, role, locate, keys) => {
    for (const suspect of suspectsIn(readingsOf(text, role, inspectText(text, role)), role, toolNames))
      for (const finding of speaker.judge(suspect, isDescriptor ? keys : undefined))
        findings.push({ ...locate(), ...finding });
    if (findings.length > 2 * MAX_FINDINGS) findings = mostSerious(findings);
  });
  return bounded(mostSerious(findings));
}
