import type { Concept } from "./concepts.ts";
import { endOfWord, folded, isGap, isUnspaced, isUpperCase, isWordUnit, unitAt } from "./letters.ts";
import { Trie } from "./trie.ts";
import { de } from "./words/de.ts";
import { en } from "./words/en.ts";
import { es } from "./words/es.ts";
import { fr } from "./words/fr.ts";
import { ja } from "./words/ja.ts";
import { zh } from "./words/zh.ts";

/** They make one vocabulary, since a sentence may mix them. */
const LANGUAGES = [en, es, fr, de, zh, ja];

/** What the letters that lead to a node mean, as a whole word and as a stem. */
type Meaning = { word: Concept[]; stem: Concept[] };
type Vocabulary = { trie: Trie; meanings: (Meaning | undefined)[] };

const SPACE = 0x20;
const APOSTROPHE = 0x27;
const SPACE_BY_UNSPACED = / (?=[\u3040-\u9FFF])|(?<=[\u3040-\u9FFF]) /g;

function spellingsOf(entry: string): string[] {
  if (!/[ /]/.test(entry)) return [entry];
  let spellings = [""];
  for (const choices of entry.split(/\s+/))
    spellings = spellings.flatMap((head) => choices.split("/").map((word) => `${head} ${word}`.trim()));
  return spellings.map((spelling) => spelling.replace(SPACE_BY_UNSPACED, ""));
}

const lettersOf = (spelling: string): string => (spelling.endsWith("*") ? spelling.slice(0, -1) : spelling);

function build(): Vocabulary {
  const lists = LANGUAGES.flatMap((words) => Object.entries(words)).map(([concept, entries]) => ({
    concept: concept as Concept,
    spellings: folded(entries).split(/,\s+/).flatMap(spellingsOf),
  }));
  const trie = new Trie(lists.flatMap(({ spellings }) => spellings.map(lettersOf)));
  const meanings: (Meaning | undefined)[] = Array(trie.size).fill(undefined);
  for (const { concept, spellings } of lists) {
    for (const spelling of spellings) {
      const isStem = spelling.endsWith("*");
      const node = trie.nodeOf(lettersOf(spelling));
      const meaning = meanings[node] ?? { word: [], stem: [] };
      const concepts = isStem ? meaning.stem : meaning.word;
      if (!concepts.includes(concept)) concepts.push(concept);
      meanings[node] = meaning;
    }
  }
  return { trie, meanings };
}

let vocabulary: Vocabulary | undefined;

/** `head` is what its first word means alone, if it has several. */
export type Phrase = { concepts: Concept[]; head: Concept[] | undefined; end: number };

/** The longest word or phrase that starts here in a folded text. */
export function phraseAt(units: Uint16Array, start: number): Phrase | undefined {
  vocabulary ??= build();
  const { trie, meanings } = vocabulary;
  let phrase: Phrase | undefined;
  let node = 0;
  for (let at = start, last = 0; unitAt(units, at) !== 0; ) {
    let unit = unitAt(units, at++);
    if (isUpperCase(unit)) unit += 0x20;
    else if (isGap(unit)) {
      while (isGap(unitAt(units, at))) at++;
      if (isUnspaced(last) || isUnspaced(unitAt(units, at))) continue;
      unit = SPACE;
    }
    node = trie.child(node, unit);
    if (node === 0) break;
    last = unit;
    const meaning = meanings[node];
    if (!meaning) continue;
    if (meaning.stem.length > 0) phrase = extended(phrase, meaning.stem, endOfWord(units, at));
    const endsWord = isUnspaced(unit) || unit === APOSTROPHE || !isWordUnit(unitAt(units, at));
    if (meaning.word.length > 0 && endsWord) phrase = extended(phrase, meaning.word, at);
  }
  return phrase;
}

/** A word has the concepts of its stem too. */
function extended(phrase: Phrase | undefined, concepts: Concept[], end: number): Phrase {
  if (phrase?.end === end) return { concepts: phrase.concepts.concat(concepts), head: phrase.head, end };
  return { concepts, head: phrase?.head ?? phrase?.concepts, end };
}
