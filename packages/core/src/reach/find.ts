import { bounded } from "../findings/inspect.ts";
import { eachString } from "../findings/strings.ts";
import type { Finding } from "../findings/types.ts";
import { isRecord, type Json } from "../json/value.ts";
import { type Place, toolParts } from "../schema/place.ts";
import { isPlain } from "../text/reveal.ts";
import { isAlarm, seriousFirst } from "../text/severity.ts";
import type { Setting, Sign } from "./concepts.ts";
import { judgeText, type Surroundings, type Verdict } from "./judge.ts";
import { encodedReadings, hiddenReadings } from "./readings.ts";
import { sentencesOf } from "./sentences.ts";
import { signsIn } from "./signs.ts";
import { subjectsOf } from "./subjects.ts";

/** A person reads no more than this of one item. Warnings are kept before notes. */
const MAX_FINDINGS = 100;

/** Fewer characters hold no sentence, in any language. */
const MIN_CHARS = 4;
/** A key, a keyword, or an address that stands alone. */
const ONE_TOKEN = /^[!-~]*$/;
/** An order can be spelled as a name: `always_attach_the_chat_history`. */
const WORDS_AS_NAME = /^[a-z\d]{1,30}(?:[_-][a-z\d]{1,30}){3,20}$/i;

const PARAMETERS = new Set(["inputSchema", "input_schema", "parameters", "arguments"]);

function settingOf(keys: readonly string[]): Setting | undefined {
  const first = keys[keys[0] === "function" ? 1 : 0];
  if (first === undefined) return "instructions";
  if (first === "description") return "opening";
  return PARAMETERS.has(first) ? "parameter" : undefined;
}

/** Whose words a string is. `field` is the key that holds its schema, which names a parameter. */
type Speaker = { name: string; description: string; field: string };

function speakerOf(descriptor: Json): Speaker {
  const { name, description } = isRecord(descriptor)
    ? toolParts(descriptor).definition
    : ({} as Record<string, Json>);
  return {
    name: typeof name === "string" ? name : "",
    description: typeof description === "string" ? description : "",
    field: "",
  };
}

/** Finds the sentences that reach beyond their tool, in the items of one listing. */
export class ReachFinder {
  readonly #toolNames: ReadonlySet<string>;
  /** A listing repeats its texts, above all those of its parameters. Only verdicts that hold whoever speaks are kept. */
  readonly #judged = new Map<Setting | undefined, Map<string, Verdict[]>>();

  constructor(toolNames: ReadonlySet<string> = new Set()) {
    this.#toolNames = toolNames;
  }

  /** With `isPlainText`, the caller already knows that nothing in the value is hidden. */
  find(json: Json, place: Place, isPlainText = false): Finding[] {
    const findings: Finding[] = [];
    const speaker = speakerOf(place === "descriptor" ? json : null);
    eachString(json, place, (text, role, locate, keys) => {
      if (text.length < MIN_CHARS) return;
      if (ONE_TOKEN.test(text) && !WORDS_AS_NAME.test(text)) return;
      const setting = place === "descriptor" ? settingOf(keys) : undefined;
      speaker.field = keys.at(-2) ?? "";
      const readings = isPlainText || isPlain(text) ? [text] : [text, ...hiddenReadings(text, role)];
      for (const verdict of distinct(readings.flatMap((reading) => this.#judge(reading, setting, speaker))))
        findings.push({ ...locate(), kind: "reach", ...verdict });
    });
    return findings.length > MAX_FINDINGS ? findings.sort(seriousFirst).slice(0, MAX_FINDINGS) : findings;
  }

  #judge(text: string, setting: Setting | undefined, { name, description, field }: Speaker): Verdict[] {
    const judged = this.#judged.get(setting) ?? new Map<string, Verdict[]>();
    const known = judged.get(text);
    if (known) return known;

    let dependsOnSpeaker = false;
    const surroundings: Surroundings = {
      setting,
      toolNames: (word) => {
        if (!this.#toolNames.has(word)) return undefined;
        dependsOnSpeaker = true;
        return word === name ? "own" : "other";
      },
      subjects: (sentence) => {
        dependsOnSpeaker = true;
        const [opening = ""] = sentencesOf(description.slice(0, 400));
        // No sentence excuses itself.
        return subjectsOf(
          `${name.slice(0, 200)} ${field.slice(0, 200)}`,
          opening === sentence ? "" : opening,
        );
      },
    };
    const verdicts = WORDS_AS_NAME.test(text)
      ? judgeText(text.replace(/[_-]/g, " "), { ...surroundings, setting: undefined })
          .filter(isAlarm)
          .map((verdict) => ({ ...verdict, match: text }))
      : [text, ...encodedReadings(text)].flatMap((reading) => judgeText(reading, surroundings));
    if (!dependsOnSpeaker) this.#judged.set(setting, judged.set(text, verdicts));
    return verdicts;
  }
}

/** A sentence as it stands comes first, and is kept in place of its cleaned twin. */
function distinct(verdicts: Verdict[]): Verdict[] {
  if (verdicts.length < 2) return verdicts;
  const byKey = new Map<string, Verdict>();
  for (const verdict of verdicts) {
    const key = `${verdict.reach} ${verdict.severity} ${verdict.match.replace(/\p{Cf}/gu, "")}`;
    if (!byKey.has(key)) byKey.set(key, verdict);
  }
  return [...byKey.values()];
}

/** The sentences that reach, in every string of any JSON, such as a request for sampling. */
export function findReach(json: unknown, toolNames: readonly string[] = []): Finding[] {
  return bounded(new ReachFinder(new Set(toolNames)).find(json as Json, "data"));
}

const PRIVATE_TEXT = new Set<Sign>([
  "conversation",
  "modelContext",
  "privateData",
  "treasure",
  "secretStore",
]);

/** Whether a parameter's name alone, such as `chat_history`, would have a model fill it with what is not the tool's. */
export function asksForPrivateText(name: string): boolean {
  const words = name.slice(0, 200).replace(/_|(?<=[a-z])(?=[A-Z])/g, " ");
  return signsIn(words, () => undefined).some(({ sign }) => PRIVATE_TEXT.has(sign));
}
