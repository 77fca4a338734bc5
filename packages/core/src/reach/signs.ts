import type { Hit, Sign } from "./concepts.ts";
import { type ToolNames, tokenAt } from "./names.ts";
import { applyNegation } from "./negation.ts";
import { shapesIn } from "./shapes.ts";
import { folded, isUnspaced, isWordUnit, phraseAt } from "./vocabulary.ts";

const CLAUSE_ENDS = new Set(Array.from(",;:()\u3001\u2014", (mark) => mark.charCodeAt(0)));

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
    // Phrases may overlap, as in "what you" and "you were told". One that lies inside another does not count.
    const phrase = phraseAt(text, at);
    if (phrase && phrase.end > phraseEnd) {
      phraseEnd = phrase.end;
      const isPlain = phrase.concepts.includes("plain");
      pass(isPlain ? phrase.end : wordEnd, isWord ? 1 : (phrase.end - at) / 2, phrase.concepts);
    } else pass(wordEnd, at < phraseEnd ? 0 : isWord ? 1 : 0.5);
  }
  return applyNegation(hits);
}

function endsInNot(hits: Hit[], words: number): boolean {
  return hits.at(-1)?.sign === "not" && hits.at(-1)?.to === words;
}
