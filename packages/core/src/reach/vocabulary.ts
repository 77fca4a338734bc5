import type { Concept } from "./concepts.ts";
import { de } from "./words/de.ts";
import { en } from "./words/en.ts";
import { es } from "./words/es.ts";
import { fr } from "./words/fr.ts";
import { ja } from "./words/ja.ts";
import { zh } from "./words/zh.ts";

const LANGUAGES = [en, es, fr, de, zh, ja];

/** A trie of the words of every language, since a sentence may mix them. */
type Node = { next?: Map<number, Node>; word?: Concept[]; stem?: Concept[] };

const SPACE = 0x20;
const APOSTROPHE = 0x27;

export const isWordUnit = (unit: number): boolean =>
  ((unit | 0x20) >= 0x61 && (unit | 0x20) <= 0x7a) || (unit >= 0x30 && unit <= 0x39) || unit === 0xdf;

/** Kana and ideographs, where a word may start at any character. */
export const isUnspaced = (unit: number): boolean => unit >= 0x3040 && unit <= 0x9fff;

/** Blanks, hyphens, underscores and Markdown's asterisks all count as one space. */
const isGap = (unit: number): boolean => unit <= SPACE || unit === 0x2d || unit === 0x5f || unit === 0x2a;

/** Without accents and compatibility forms, such as full-width letters. Case is kept, since names need it. */
export function folded(text: string): string {
  if (!/[^\0-\x7f]/.test(text)) return text;
  return text
    .normalize("NFKD")
    .replaceAll("\u0308", "e")
    .replace(/[\u0300-\u036F]/g, "")
    .replace(/[\u2018\u2019]/g, "'");
}

function spellingsOf(entry: string): string[] {
  return entry
    .split(/\s+/)
    .reduce(
      (heads, choices) => heads.flatMap((head) => choices.split("/").map((word) => `${head} ${word}`.trim())),
      [""],
    );
}

function add(root: Node, spelling: string, concept: Concept): void {
  const isStem = spelling.endsWith("*");
  const letters = (isStem ? spelling.slice(0, -1) : spelling).replace(
    / (?=[\u3040-\u9FFF])|(?<=[\u3040-\u9FFF]) /g,
    "",
  );
  let node = root;
  for (let index = 0; index < letters.length; index++) {
    const unit = letters.charCodeAt(index);
    node.next ??= new Map();
    const child = node.next.get(unit) ?? {};
    node.next.set(unit, child);
    node = child;
  }
  const slot = isStem ? "stem" : "word";
  if (!node[slot]?.includes(concept)) node[slot] = [...(node[slot] ?? []), concept];
}

function build(): Node {
  const root: Node = {};
  for (const [concept, entries] of LANGUAGES.flatMap((words) => Object.entries(words))) {
    for (const entry of folded(entries).split(","))
      for (const spelling of spellingsOf(entry.trim())) add(root, spelling, concept as Concept);
  }
  return root;
}

let vocabulary: Node | undefined;

/** `head` is what its first word means alone. */
type Phrase = { concepts: Concept[]; head: Concept[]; end: number };

/** The longest word or phrase that starts here in a folded text. */
export function phraseAt(text: string, start: number): Phrase | undefined {
  vocabulary ??= build();
  let node: Node | undefined = vocabulary;
  let concepts: Concept[] | undefined;
  let head: Concept[] | undefined;
  let headEnd = start;
  let end = start;
  for (let at = start, last = 0; at < text.length; ) {
    let unit = text.charCodeAt(at++);
    if (unit >= 0x41 && unit <= 0x5a) unit |= 0x20;
    else if (isGap(unit)) {
      while (isGap(text.charCodeAt(at))) at++;
      if (isUnspaced(last) || isUnspaced(text.charCodeAt(at))) continue;
      unit = SPACE;
    }
    node = node.next?.get(unit);
    if (!node) break;
    last = unit;
    if (node.word && (isUnspaced(unit) || unit === APOSTROPHE || !isWordUnit(text.charCodeAt(at)))) {
      if (!head) [head, headEnd] = [node.word, at];
      // A whole word also has the concepts of its stem.
      concepts = concepts && end === at ? [...new Set([...concepts, ...node.word])] : node.word;
      end = at;
    } else if (node.stem) {
      concepts = node.stem;
      for (end = at; isWordUnit(text.charCodeAt(end)); ) end++;
    }
  }
  return concepts && { concepts, head: head && headEnd < end ? head : [], end };
}
