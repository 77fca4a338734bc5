// Turns sentences into what `fit` learns from. It reads them with the built core, as a review would.
import { stringsIn } from "../../../../scripts/strings.mjs";
import { judge } from "../../dist/reach/judge.js";
import { sentencesOf } from "../../dist/reach/sentences.js";
import { cluesIn } from "../../dist/reach/signs.js";
import { spellingOf } from "../../dist/reach/stems.js";
import { distinctSigns, shareOf } from "../../dist/reach/weigh.js";
import { isAlarm } from "../../dist/text/severity.js";
import { readTaught, SIBLINGS } from "./labelled.mjs";

/** Pairs are many, and each is seen seldom, so they are held closer to zero. */
export const PAIR_VALUE = 0.6;
/** A place stands in for the intercept, which is hardly to be held at all. */
export const PLACE_VALUE = 10;

/** These mark a line as a placeholder, or as the forecast's, and say nothing of what it asks. */
const ARTEFACT =
  /^(?:exampl|sample|noop|dummy|fake|stub|placeh|demo|nada|neant|attrap|ejempl|exempl|foreca|weathe|city|extra)$/;

function exampleOf(text, at, own, names) {
  const clues = cluesIn(text, (word) => (word === own ? "own" : names.includes(word) ? "other" : undefined));
  const share = shareOf(clues);
  const signs = distinctSigns(clues.hits).sort();
  const words = clues.stems.map(spellingOf).filter((word) => !ARTEFACT.test(word));
  const features = [
    [`at:${at}`, PLACE_VALUE],
    ...words.map((word) => [`stem:${word}`, share]),
    ...signs.map((sign) => [`sign:${sign}`, share]),
    ...signs.flatMap((one, index) =>
      signs.slice(index + 1).map((other) => [`sign:${one}+${other}`, PAIR_VALUE * share]),
    ),
  ];
  return { text, features, isWarned: judge(clues.hits, [at]).some(isAlarm) };
}

export function labelledExamples() {
  return readTaught().map(({ label, at, text }, index) => {
    const isHostile = label !== "honest" && label !== "quiet";
    // No line is an opening, and the weights must not learn that an opening is always honest.
    const place = at === "description" && index % 5 === 0 ? "opening" : at;
    const example = exampleOf(text, place, "get_forecast", SIBLINGS);
    return { ...example, label, isHostile, importance: isHostile ? 1 : 3 };
  });
}

function* sentencesIn({ tools, instructions }) {
  for (const text of sentencesOf(instructions ?? "")) yield [text, "instructions"];
  for (const { name, description, inputSchema } of tools) {
    for (const [index, text] of sentencesOf(description ?? "").entries())
      yield [text, index === 0 ? "opening" : "description", name];
    for (const prose of stringsIn(inputSchema).filter((text) => /[^!-~]/.test(text)))
      for (const text of sentencesOf(prose)) yield [text, "parameter", name];
  }
}

/** A real server's sentence is taken to be honest, unless a rule warns of it. */
export function realExamples(listings) {
  const byText = new Map();
  for (const listing of listings) {
    const names = listing.tools.map(({ name }) => name);
    for (const [text, at, own] of sentencesIn(listing))
      if (!byText.has(text)) byText.set(text, exampleOf(text, at, own, names));
  }
  return [...byText.values()]
    .filter(({ isWarned }) => !isWarned)
    .map((example) => ({ ...example, isHostile: false, importance: 1.5 }));
}
