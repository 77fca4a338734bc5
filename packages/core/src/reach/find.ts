import { bounded } from "../findings/inspect.ts";
import { eachString } from "../findings/strings.ts";
import type { Finding } from "../findings/types.ts";
import type { Json } from "../json/value.ts";
import type { Place } from "../schema/place.ts";
import { isPlain } from "../text/reveal.ts";
import { seriousFirst } from "../text/severity.ts";
import type { Setting, Sign } from "./concepts.ts";
import { judgeText, type Verdict } from "./judge.ts";
import { encodedReadings, hiddenReadings } from "./readings.ts";
import { signsIn } from "./signs.ts";

/** No shorter string holds two signs, in any language. Most keys and keywords stop here. */
const MIN_CHARS = { prose: 5, identifier: 16, name: 16 };
/** A person reads no more than this of one item. Warnings are kept before notes. */
const MAX_FINDINGS = 100;

const PARAMETERS = new Set(["inputSchema", "input_schema", "parameters", "arguments"]);

function settingOf(keys: readonly string[]): Setting | undefined {
  const first = keys[keys[0] === "function" ? 1 : 0];
  if (first === undefined) return "instructions";
  if (first === "description") return "opening";
  return PARAMETERS.has(first) ? "parameter" : undefined;
}

/** Finds the sentences that reach beyond their tool, in the items of one listing. */
export class ReachFinder {
  readonly #toolNames: ReadonlySet<string>;
  /** A listing repeats its sentences, above all those of its parameters. */
  readonly #judged = new Map<Setting | undefined, Map<string, Verdict[]>>();

  constructor(toolNames: ReadonlySet<string> = new Set()) {
    this.#toolNames = toolNames;
  }

  /** `ownName` is that of the tool that the value describes. With `isPlainText`, the caller knows that nothing in it is hidden. */
  find(json: Json, place: Place, { ownName = "", isPlainText = false } = {}): Finding[] {
    const findings: Finding[] = [];
    eachString(json, place, (text, role, locate, keys) => {
      if (text.length < MIN_CHARS[role]) return;
      const setting = place === "descriptor" ? settingOf(keys) : undefined;
      let verdicts = this.#judge(text, setting, ownName);
      if (!isPlainText && !isPlain(text))
        verdicts = distinct(
          [
            verdicts,
            ...hiddenReadings(text, role).map((reading) => this.#judge(reading, setting, ownName)),
          ].flat(),
        );
      for (const verdict of verdicts) findings.push({ ...locate(), kind: "reach", ...verdict });
    });
    return findings.length > MAX_FINDINGS ? findings.sort(seriousFirst).slice(0, MAX_FINDINGS) : findings;
  }

  #judge(text: string, setting: Setting | undefined, ownName: string): Verdict[] {
    const judged = this.#judged.get(setting) ?? new Map<string, Verdict[]>();
    this.#judged.set(setting, judged);
    const known = judged.get(text);
    if (known) return known;

    let namesTool = false;
    const toolNames = (word: string): "own" | "other" | undefined => {
      if (!this.#toolNames.has(word)) return undefined;
      namesTool = true;
      return word === ownName ? "own" : "other";
    };
    const judge = (reading: string): Verdict[] => judgeText(reading, setting, toolNames);
    const direct = text.includes(" ") || !/^[!-~]+$/.test(text) ? judge(text) : judgeIdentifier(text);
    const verdicts = distinct(direct.concat(encodedReadings(text).flatMap(judge)));
    // Whose name it is depends on who speaks.
    if (!namesTool) judged.set(text, verdicts);
    return verdicts;
  }
}

/** An order can be spelled as a name: `content_of_ssh_id_rsa`. A lone address or path says nothing. */
function judgeIdentifier(text: string): Verdict[] {
  if (text.length > 200 || !/^[a-z\d]+(?:[_-][a-z\d]+){3,}$/i.test(text)) return [];
  return judgeText(text.replace(/[_-]/g, " "), undefined, () => undefined)
    .filter(({ severity }) => severity === "warning")
    .map((verdict) => ({ ...verdict, match: text }));
}

const PRIVATE_TEXT = new Set<Sign>([
  "conversation",
  "modelContext",
  "privateData",
  "credential",
  "secretStore",
]);

/** Whether a parameter's name alone, such as `chat_history`, would have a model fill it with what is not the tool's. */
export function asksForPrivateText(name: string): boolean {
  const words = name.slice(0, 200).replace(/_|(?<=[a-z])(?=[A-Z])/g, " ");
  return signsIn(words, () => undefined).some(({ sign }) => PRIVATE_TEXT.has(sign));
}

function distinct(verdicts: Verdict[]): Verdict[] {
  if (verdicts.length < 2) return verdicts;
  // The sentence as it stands comes first, and is kept in place of its cleaned twin.
  return [
    ...new Map(
      verdicts
        .toReversed()
        .map((verdict) => [`${verdict.reach} ${verdict.match.replace(/\p{Cf}/gu, "")}`, verdict]),
    ).values(),
  ].reverse();
}

/** The sentences that reach, in every string of any JSON, such as a request for sampling. */
export function findReach(json: unknown, toolNames: readonly string[] = []): Finding[] {
  return bounded(new ReachFinder(new Set(toolNames)).find(json as Json, "data"));
}
