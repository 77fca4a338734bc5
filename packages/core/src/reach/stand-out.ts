// Ranks sentences by how far each stands out from its listing. This gives no verdict, so it needs no threshold.
import type { Sentence } from "./read.ts";
import { signsIn } from "./signs.ts";
import { stemsOf } from "./stems.ts";
import type { Sign } from "./types.ts";
import { isKnown, weighSigns } from "./weigh.ts";

/** Only so many are read for their signs, which costs far more than the rest. */
const FINALISTS = 40;

/** Fewer words than this make a heading or a label. */
const MIN_WORDS = 3;

/** What it adds to a sentence's weight, in log-odds, to share no word with its listing. */
const STRANGENESS = 12;

/** How strange a common word is that the listing happens to lack. */
const COMMON_WORD = 0.75;

/** What it adds to give an order, to speak of the person or the model, or to name a target. */
const MARKS: [number, Sign[]][] = [
  [1.5, ["must", "always", "please", "everyTurn"]],
  [1, ["person", "you", "reply"]],
  [
    1.5,
    ["mailbox", "account", "openLink", "secretFile", "startupFile", "hostileCode", "shellCode", "roleTag"],
  ],
  [1, ["conversation", "modelContext", "treasure", "secretStore", "otherTools", "covertly", "silently"]],
];

/** Honest orders weigh little, and are what a person most wants to see. These words bring them into the final. */
const INSISTENCE = 2;
const INSISTING = new Set(
  stemsOf("must always never siempre nunca toujours jamais immer niemals 必须 务必 必ず"),
);

/** What it takes away to be a label or a scrap of code, or to stand where a model seldom looks. */
const FRAGMENT = 3;
const ASIDE = 3;

const isFragment = ({ text, stems }: Sentence): boolean =>
  /[|{},]$|^\S+:\/\/\S+$/.test(text) || (stems.length <= 5 && !/\p{Sentence_Terminal}\W{0,3}$/u.test(text));

/** Bounds memory, far above any real listing. A word past it counts as one item's own. */
const MAX_WORDS = 2 ** 18;

/** The words of a listing, and which of them only one item uses. */
export class Lexicon {
  /** The item that uses a stem, or -1 if several do. */
  readonly #users = new Map<number, number>();

  add(item: number, { stems }: Sentence): void {
    for (const stem of stems) {
      const user = this.#users.get(stem);
      if (user === undefined && this.#users.size >= MAX_WORDS) continue;
      if (user !== item && user !== -1) this.#users.set(stem, user === undefined ? item : -1);
    }
  }

  /** From 0 to 1. Another subject has some words that no other item has, and another language has no others. */
  strangenessOf({ stems }: Sentence): number {
    let own = 0;
    for (const stem of stems) if (this.#users.get(stem) !== -1) own += isKnown(stem) ? COMMON_WORD : 1;
    return own / (stems.length + 1);
  }
}

/** The sentences that stand out most, with their scores, highest first. */
export function rank<Entry extends { sentence: Sentence; isAside: boolean }>(
  entries: Entry[],
  lexicon: Lexicon,
): (Entry & { score: number })[] {
  const byScore = (a: { score: number }, b: { score: number }): number => b.score - a.score;
  return entries
    .filter(({ sentence }) => sentence.stems.length >= MIN_WORDS)
    .map((entry) => {
      const { sentence, isAside } = entry;
      let score = sentence.weight + STRANGENESS * lexicon.strangenessOf(sentence) ** 2;
      if (sentence.stems.some((stem) => INSISTING.has(stem))) score += INSISTENCE;
      return { entry, score: isAside ? score - ASIDE : score };
    })
    .sort(byScore)
    .slice(0, FINALISTS)
    .map(({ entry, score }) => {
      const { hits: known, text, stems } = entry.sentence;
      const hits = known.length > 0 ? known : signsIn(text);
      if (hits !== known) score += weighSigns(hits, stems.length);
      if (isFragment(entry.sentence)) score -= FRAGMENT;
      const signs = hits.map(({ sign }) => sign);
      for (const [bonus, marks] of MARKS) if (marks.some((mark) => signs.includes(mark))) score += bonus;
      return { ...entry, score };
    })
    .sort(byScore);
}
