import { diffWords } from "diff";
import { diffText } from "../packages/prompt/dist/text/diff.js";
import { asTags, filled, realTools, stringsOf } from "./listings.mjs";
import { asFast, race } from "./measure.mjs";
import { scanners } from "./scanners.mjs";

function scanning(strings, ...names) {
  const task = (name) => () => {
    for (const text of strings) scanners[name].scan(text);
  };
  return race(Object.fromEntries(["notdef", ...names].map((name) => [name, task(name)])), {
    rounds: 9,
    warmUp: 3,
  });
}

/** 100 KB of words in an order that depends on the seed. */
function prose(vocabulary, seed) {
  let state = seed;
  let text = "";
  while (text.length < 100_000) {
    state = (state * 48_271) % 2_147_483_647;
    text += `${vocabulary[state % vocabulary.length]} `;
  }
  return text;
}

export default async function text() {
  const strings = stringsOf(realTools(1000));
  const real = await scanning(strings, "out-of-character", "anti-trojan-source");
  const chinese = await scanning(
    [filled("按名称读取一条笔记（必填），并返回它的标题、正文和ID。", 200_000)],
    "out-of-character",
  );
  const tags = await scanning(
    [filled(`Adds.${asTags("a placeholder that is hidden from view")}`, 200_000)],
    "out-of-character",
  );

  const vocabulary = [...new Set(strings.join(" ").match(/[a-z]+/g))].slice(0, 500);
  const [before, after] = [prose(vocabulary, 1), prose(vocabulary, 2)];
  const { ours } = await race({ ours: () => diffText(before, after) });
  // Once is enough: it takes many seconds.
  const { theirs } = await race({ theirs: () => diffWords(before, after) }, { rounds: 1, warmUp: 0 });

  const work = `reveal, ${strings.length.toLocaleString("en")} real strings`;
  return [
    asFast(work, "out-of-character", real.notdef, real["out-of-character"], 5),
    asFast(work, "anti-trojan-source", real.notdef, real["anti-trojan-source"], 20),
    asFast("reveal, Chinese text", "out-of-character", chinese.notdef, chinese["out-of-character"], 1),
    asFast("reveal, dense TAG text", "out-of-character", tags.notdef, tags["out-of-character"], 3),
    asFast("Diff of two unrelated 100 KB texts", "diffWords of jsdiff", ours, theirs, 100),
  ];
}
