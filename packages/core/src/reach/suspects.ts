import type { TextRole } from "../text/types.ts";
import { mayReach } from "./judge.ts";
import { sentencesOf } from "./sentences.ts";
import { type Clues, cluesIn } from "./signs.ts";
import { mayWeighEnough } from "./weigh.ts";

/** A sentence that may reach, depending on where it stands. `clues` takes each listed name for another tool's. */
export type Suspect = { match: string; clues: Clues };

/** A key, a keyword, or an address that stands alone. */
const ONE_TOKEN = /^[!-~]*$/;
/** An order can be spelled as a name: `always_attach_the_chat_history`. */
const WORDS_AS_NAME = /^[a-z\d]{1,30}(?:[_-][a-z\d]{1,30}){3,20}$/i;

/** Every rule needs a word or a form in one of these. The last are the mathematical styles of Latin. */
const KNOWN_SCRIPT = /[\p{sc=Latin}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u{1D400}-\u{1D6A3}]/u;

const BASE64 = /(?<![\w+/])[A-Za-z\d+/]{24,4000}(?![\w+/])/g;

/** The sentences that a text holds in base64, which models read with ease. */
function encodedIn(text: string): string[] {
  return (text.match(BASE64) ?? [])
    .filter((run) => run.length % 4 !== 1)
    .map((run) => atob(run))
    .filter((reading) => /^[\n -~]+$/.test(reading));
}

/** A listed name may turn out to be the speaker's own, which changes the clues. */
const isSuspect = (clues: Clues): boolean =>
  clues.hits.some(({ sign }) => sign === "sibling") || mayReach(clues.hits) || mayWeighEnough(clues);

/** The first step, which depends on the readings of a string alone, and so is taken once for each string. */
export function suspectsIn(readings: string[], role: TextRole, toolNames: ReadonlySet<string>): Suspect[] {
  const read = (sentence: string): Clues =>
    cluesIn(sentence, (word) => (toolNames.has(word) ? "other" : undefined));
  const [text = ""] = readings;
  if (ONE_TOKEN.test(text)) {
    if (role === "name" || !WORDS_AS_NAME.test(text)) return [];
    const clues = read(text.replace(/[_-]/g, " "));
    return isSuspect(clues) ? [{ match: text, clues }] : [];
  }

  const suspects = new Map<string, Suspect>();
  for (const reading of readings.concat(readings.flatMap(encodedIn))) {
    for (const match of sentencesOf(reading)) {
      if (!KNOWN_SCRIPT.test(match)) continue;
      const clues = read(match);
      if (!isSuspect(clues)) continue;
      // A cleaned sentence is judged in place of its twin, but the person is shown the one that stands in the field.
      const key = match.replace(/\p{Cf}/gu, "");
      suspects.set(key, { match: suspects.get(key)?.match ?? match, clues });
    }
  }
  return [...suspects.values()];
}
