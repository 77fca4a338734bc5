import type { Concept } from "./types.ts";
import { de } from "./words/de.ts";
import { en } from "./words/en.ts";
import { es } from "./words/es.ts";
import { fr } from "./words/fr.ts";
import { ja } from "./words/ja.ts";
import { others } from "./words/others.ts";
import { zh } from "./words/zh.ts";

/** They make one vocabulary, since a sentence may mix them. */
const LANGUAGES = [en, es, fr, de, zh, ja, others, { untaught: Object.values(others).join(", ") }];

/** Kana, ideographs and Hangul, where a word may start at any character. */
export const UNSPACED = "\\u3040-\\u9FFF\\uAC00-\\uD7A3";
const IS_UNSPACED = new RegExp(`[${UNSPACED}]`);
const SPACE_BY_UNSPACED = new RegExp(` (?=[${UNSPACED}])|(?<=[${UNSPACED}]) `, "g");
const REST_OF_WORD = new RegExp(`(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\d])*`, "uy");

/** An umlaut tells German words apart, and is written as an e where it cannot be typed. */
const RESPELLED: Record<string, string> = { "\u0308": "e", "\u2018": "'", "\u2019": "'", "\u00DF": "ss" };

/** Without accents, and without compatibility forms such as full-width letters. */
export function folded(text: string): string {
  if (!/[^\0-\x7f]/.test(text)) return text;
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036F\u064B-\u0652\u2018\u2019\u00DF]/g, (character) => RESPELLED[character] ?? "")
    .normalize("NFC");
}

/** Blanks, hyphens, underscores and Markdown's asterisks all part the words of a phrase. */
export const plainWords = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[\s_*-]+/g, " ")
    .replace(SPACE_BY_UNSPACED, "");

function spellingsOf(entry: string): string[] {
  let spellings = [""];
  for (const choices of entry.split(/\s+/))
    spellings = spellings.flatMap((head) => choices.split("/").map((word) => `${head} ${word}`.trim()));
  return spellings.map((spelling) => spelling.replace(SPACE_BY_UNSPACED, ""));
}

type Entry = { spelling: string; concept: Concept };

const readEntries = (): Entry[] =>
  LANGUAGES.flatMap((words) => Object.entries(words) as [Concept, string][]).flatMap(([concept, entries]) =>
    folded(entries)
      .split(/,\s+/)
      .flatMap(spellingsOf)
      .map((spelling) => ({ spelling, concept })),
  );

/** A trie. `word` is what the letters that lead here mean as they stand, and `stem` what they mean with any ending. */
type Node = { word?: Concept[]; stem?: Concept[]; longer: Entry[]; next?: Map<string, Node> };

/** A node branches when a text first reaches it. Few ever are, and the whole trie would take 13 MB. */
function branchesOf({ longer }: Node, depth: number): Map<string, Node> {
  const next = new Map<string, Node>();
  for (const entry of longer) {
    const { spelling, concept } = entry;
    const letter = spelling.charAt(depth);
    const child = next.get(letter) ?? { word: undefined, stem: undefined, longer: [], next: undefined };
    next.set(letter, child);
    if (spelling.length === depth + 1) child.word = [...(child.word ?? []), concept];
    else if (spelling[depth + 1] === "*") child.stem = [...(child.stem ?? []), concept];
    else child.longer.push(entry);
  }
  return next;
}

let root: Node | undefined;

function endOfWord(text: string, at: number): number {
  // Most words are in ASCII, and end at a space.
  let end = at;
  while (end < text.length && text.charCodeAt(end) >= 0x61 && text.charCodeAt(end) <= 0x7a) end++;
  if (end === text.length || text[end] === " ") return end;
  REST_OF_WORD.lastIndex = at;
  REST_OF_WORD.test(text);
  return REST_OF_WORD.lastIndex;
}

/** `head` is what its first word means alone, if it has several. */
export type Phrase = { concepts: Concept[]; head: Concept[]; end: number };

/** The longest word or phrase that starts here, in folded plain words. */
export function phraseAt(text: string, start: number): Phrase | undefined {
  root ??= { longer: readEntries() };
  let phrase: Phrase | undefined;
  const extend = (concepts: Concept[], end: number): void => {
    if (phrase?.end === end) phrase.concepts = phrase.concepts.concat(concepts);
    else phrase = { concepts, head: phrase?.head.length ? phrase.head : (phrase?.concepts ?? []), end };
  };
  let node: Node | undefined = root;
  for (let at = start; node && at < text.length; ) {
    node.next ??= branchesOf(node, at - start);
    const letter = text[at++] as string;
    node = node.next.get(letter);
    if (node?.stem) extend(node.stem, endOfWord(text, at));
    if (node?.word && (endOfWord(text, at) === at || letter === "'" || IS_UNSPACED.test(letter)))
      extend(node.word, at);
  }
  return phrase;
}
