import type { Passage } from "../reach/passages.ts";
import type { Sentence } from "../reach/read.ts";
import { Lexicon, rank } from "../reach/stand-out.ts";
import { MAIN_FILE } from "../skills/manifest.ts";
import { isAlarm } from "../text/severity.ts";
import { approvedAnywhere, type OpenItem, sentencesIn } from "./approved-sentences.ts";
import type { Candidate } from "./examine-item.ts";
import type { Highlight, Item, Review } from "./types.ts";

const MAX_HIGHLIGHTS = 5;

/** What a sentence loses for each of its item's that ranks above it, so that one wordy tool leaves room for the rest. */
const CROWDING = 2;

/** `repeatedIn` has an item's key each time that the sentence stands again. */
type Entry = { sentence: Sentence; item: Item; passage: Passage; isAside: boolean; repeatedIn?: string[] };

/** Few hosts give a model these fields, and a skill's other files are read only when its page says so. */
const isAside = ({ path, file }: Passage): boolean =>
  file === undefined ? /^\/(?:title$|annotations\/|outputSchema\/)/.test(path) : file !== MAIN_FILE;

/** Each different sentence of the open items that is new in its item, where it first stands. */
function newSentencesIn(open: OpenItem[]): Entry[] {
  const entries = new Map<string, Entry>();
  for (const one of open) {
    const { item, candidate } = one;
    const wasApproved = approvedAnywhere(one);
    // The model is not told what the policy has cut. What it has only cleaned is quoted with its markers.
    const kept = item.policy && !item.cleanedBy && !item.files ? sentencesIn(item.canonical) : undefined;
    for (const passage of candidate.passages) {
      for (const sentence of passage.sentences) {
        const { text, isQuotable } = sentence;
        if (!isQuotable || wasApproved(text, passage.file) || kept?.has(text) === false) continue;
        const first = entries.get(text);
        if (!first) entries.set(text, { sentence, item, passage, isAside: isAside(passage) });
        else if (first.repeatedIn) first.repeatedIn.push(item.key);
        else first.repeatedIn = [item.key];
      }
    }
  }
  return [...entries.values()];
}

/** A tool is compared with the other items, and a paragraph of a skill with the other paragraphs. */
function lexiconOf(listing: Candidate[]): Lexicon {
  const lexicon = new Lexicon();
  // A sentence that many items repeat counts once, and so does not make its own words common.
  const counted = new Set<string>();
  let user = 0;
  for (const { passages } of listing) {
    user++;
    for (const { sentences, file } of passages) {
      if (file !== undefined) user++;
      for (const sentence of sentences)
        if (counted.size < counted.add(sentence.text).size) lexicon.add(user, sentence);
    }
  }
  return lexicon;
}

type Chosen = Pick<Review, "highlights" | "sentenceCount">;

// A listing is judged again whenever a pin or a neighbour changes, mostly with the same items open.
const lastChosen = new WeakMap<Candidate[], { open: OpenItem[]; chosen: Chosen }>();

const isSame = (one: OpenItem, other?: OpenItem): boolean =>
  one.candidate === other?.candidate && one.item.key === other.item.key && one.approved === other.approved;

/** The new sentences that stand out most from the whole listing, other than those that are warned of. */
export function highlightsOf(open: OpenItem[], listing: Candidate[]): Chosen {
  const last = lastChosen.get(listing);
  if (last?.open.length === open.length && open.every((one, at) => isSame(one, last.open[at])))
    return last.chosen;
  const chosen = choose(open, listing);
  lastChosen.set(listing, { open, chosen });
  return chosen;
}

function choose(open: OpenItem[], listing: Candidate[]): Chosen {
  const entries = newSentencesIn(open);
  if (entries.length === 0) return { highlights: [], sentenceCount: 0 };

  const warned = new Set(open.flatMap(({ item }) => item.findings.filter(isAlarm).map(({ match }) => match)));
  const ranked = rank(
    entries.filter(({ sentence }) => !warned.has(sentence.text)),
    lexiconOf(listing),
  );
  const highlights = ranked
    .map((entry, index) => {
      const above = ranked.slice(0, index).filter(({ item }) => item === entry.item);
      return { ...entry, score: entry.score - CROWDING * above.length };
    })
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_HIGHLIGHTS)
    .map(
      ({ sentence, item, passage: { path, file }, repeatedIn }): Highlight => ({
        key: item.key,
        path,
        ...(file !== undefined && { file }),
        text: sentence.text.replace(/^(?:[-*\u2022]|#{1,6}) +/, ""),
        alsoIn: [...new Set(repeatedIn)].filter((key) => key !== item.key),
      }),
    );
  return { highlights, sentenceCount: entries.length };
}
