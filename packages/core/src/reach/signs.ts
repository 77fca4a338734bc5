import { addCompounds } from "./compounds.ts";
import type { Hit, Sign } from "./concepts.ts";
import { type ToolNames, tokenAt } from "./names.ts";
import { applyNegation } from "./negation.ts";
import { shapesIn } from "./shapes.ts";
import { folded, isUnspaced, isWordUnit, phraseAt } from "./vocabulary.ts";

const CLAUSE_ENDS = new Set(Array.from(",;:()\u3001\u2014", (mark) => mark.charCodeAt(0)));

/** A word inside a longer phrase loses its own meaning, unless it says whose or how much: "the user's messages". */
const OUTLIVE_PHRASE = new Set<Sign>(["person", "you", "whole", "shell", "please"]);
const outlivesPhrase = (sign: Sign): boolean => OUTLIVE_PHRASE.has(sign);

/** Reads a sentence from left to right, and gives the signs in it. A shape comes before a name, and a name before a word. */
export function signsIn(sentence: string, toolNames: ToolNames): Hit[] {
  const text = folded(sentence);
  const shapes = shapesIn(text);
  const hits: Hit[] = [];
  let words = 0;
  let clause = 0;
  let nextShape = 0;
  let tokenEnd = 0;
  let phraseEnd = 0;
  let at = 0;

  const pass = (end: number, length: number, signs: readonly Sign[] = []): void => {
    for (const sign of signs) hits.push({ sign, from: words, to: words + length, clause });
    words += length;
    at = end;
  };

  while (at < text.length) {
    const shape = shapes[nextShape];
    if (shape && at >= shape.start) {
      nextShape++;
      pass(Math.max(at, shape.end), 1, [shape.shape]);
      continue;
    }

    const unit = text.charCodeAt(at);
    const isWord = isWordUnit(unit);
    if (!isWord && !isUnspaced(unit)) {
      // A comma straight after "do not" opens an aside, and the negation goes on.
      if (unit !== 0x20 && CLAUSE_ENDS.has(unit) && !endsInNot(hits, words)) clause++;
      at++;
      continue;
    }

    if (isWord && at >= tokenEnd) {
      const token = tokenAt(text, at, toolNames);
      tokenEnd = token.end;
      if (token.isName) {
        pass(token.end, 1, token.signs);
        continue;
      }
    }

    let wordEnd = at + 1;
    while (isWord && isWordUnit(text.charCodeAt(wordEnd))) wordEnd++;
    const phrase = phraseAt(text, at);
    if (!phrase) pass(wordEnd, at < phraseEnd ? 0 : isWord ? 1 : 0.5);
    else if (phrase.end <= phraseEnd) pass(wordEnd, 0, phrase.concepts.filter(outlivesPhrase));
    else if (phrase.concepts.includes("plain")) pass(phrase.end, 1);
    else {
      // The next word is read too, since phrases may overlap: "what you", "you were told".
      phraseEnd = phrase.end;
      if (phrase.head.length > 0) pass(at, 0, phrase.head.filter(outlivesPhrase));
      pass(wordEnd, isWord ? 1 : (phrase.end - at) / 2, phrase.concepts);
    }
  }
  return addCompounds(applyNegation(hits));
}

function endsInNot(hits: Hit[], words: number): boolean {
  return hits.at(-1)?.sign === "not" && hits.at(-1)?.to === words;
}
