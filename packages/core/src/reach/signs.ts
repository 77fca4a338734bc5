import { addCompounds } from "./compounds.ts";
import { type Hit, type Sign, WORD } from "./concepts.ts";
import { endOfWord, folded, isUnspaced, isWordUnit, unitAt, unitsOf } from "./letters.ts";
import { nameAt, type ToolNames } from "./names.ts";
import { applyNegation } from "./negation.ts";
import { shapesIn } from "./shapes.ts";
import { type Stem, stemAt } from "./stems.ts";
import { phraseAt } from "./vocabulary.ts";

const CLAUSE_ENDS = new Set(Array.from(",;:()\u3001\u2014", (mark) => mark.charCodeAt(0)));

/** A word inside a longer phrase loses its own meaning, unless it is one of these: "the user's messages". */
const OUTLIVE_PHRASE = new Set<Sign>(["person", "you", "whole", "every", "shell", "please"]);

/** Reads a sentence from left to right. At each place a shape comes before a name, and a name before a word. */
class Reader {
  readonly hits: Hit[] = [];
  readonly stems: Stem[] = [];
  readonly #text: string;
  readonly #units: Uint16Array;
  /** An offset into the text. */
  #at = 0;
  /** The same, as hits count it. */
  #position = 0;
  #clause = 0;
  #phraseEnd = 0;

  constructor(text: string, toolNames: ToolNames) {
    this.#text = text;
    this.#units = unitsOf(text);
    for (const { shape, start, end } of shapesIn(text)) {
      this.#readUpTo(start, toolNames);
      this.#pass(Math.max(this.#at, end), WORD, [shape]);
    }
    this.#readUpTo(text.length, toolNames);
  }

  #readUpTo(limit: number, toolNames: ToolNames): void {
    while (this.#at < limit) {
      const unit = unitAt(this.#units, this.#at);
      if (isWordUnit(unit)) {
        const wordEnd = endOfWord(this.#units, this.#at + 1);
        const name = nameAt(this.#text, this.#units, this.#at, wordEnd, toolNames);
        if (name) this.#pass(name.end, WORD, name.signs);
        else this.#readPhrase(wordEnd, true);
      } else if (isUnspaced(unit)) this.#readPhrase(this.#at + 1, false);
      else {
        if (unit !== 0x20 && CLAUSE_ENDS.has(unit) && !this.#opensAside()) this.#clause++;
        this.#at++;
      }
    }
  }

  #readPhrase(wordEnd: number, isSpaced: boolean): void {
    const stem = stemAt(this.#units, this.#at);
    if (stem !== 0) this.stems.push(stem);
    const phrase = phraseAt(this.#units, this.#at);
    if (!phrase || phrase.end <= this.#phraseEnd) {
      if (phrase) this.#keepOutliving(phrase.head ?? phrase.concepts);
      this.#pass(wordEnd, this.#at < this.#phraseEnd ? 0 : isSpaced ? WORD : 1);
    } else if (phrase.concepts.includes("plain")) this.#pass(phrase.end, WORD);
    else {
      if (phrase.head) this.#keepOutliving(phrase.head);
      this.#phraseEnd = phrase.end;
      // The next word is read too, since phrases may overlap: "what you", "you were told".
      this.#pass(wordEnd, isSpaced ? WORD : phrase.end - this.#at, phrase.concepts);
    }
  }

  #keepOutliving(signs: readonly Sign[]): void {
    for (const sign of signs) if (OUTLIVE_PHRASE.has(sign)) this.#pass(this.#at, 0, [sign]);
  }

  #pass(end: number, length: number, signs?: readonly Sign[]): void {
    const from = this.#position;
    if (signs)
      for (const sign of signs) this.hits.push({ sign, from, to: from + length, clause: this.#clause });
    this.#position += length;
    this.#at = end;
  }

  /** A comma straight after "do not" leaves the negation open. */
  #opensAside(): boolean {
    return this.hits.slice(-3).some(({ sign, to }) => sign === "not" && to === this.#position);
  }
}

/** A sentence's signs, and the stems of its words. Names, paths and addresses are not among its words. */
export type Clues = { hits: Hit[]; stems: Stem[] };

export function cluesIn(sentence: string, toolNames: ToolNames): Clues {
  const { hits, stems } = new Reader(folded(sentence), toolNames);
  return { hits: addCompounds(applyNegation(hits)), stems };
}

export function signsIn(sentence: string, toolNames: ToolNames): Hit[] {
  return cluesIn(sentence, toolNames).hits;
}
