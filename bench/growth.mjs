import { createReview, reveal } from "@notdef/core";
import { asTags, filled, realTools, server } from "./listings.mjs";
import { atMost, race, retainedBytes } from "./measure.mjs";

async function tenfold(work, small, large) {
  // The small task runs ten times a round, so that both make as much garbage and pay alike for its collection.
  const times = await race(
    { small: () => Array.from({ length: 10 }, small), large },
    { rounds: 11, warmUp: 3 },
  );
  return [
    atMost(`${work}: time`, "itself", times.large, times.small / 10, 12),
    atMost(`${work}: heap`, "itself", retainedBytes(large) / 1e6, retainedBytes(small) / 1e6, 12, "MB"),
  ];
}

export default async function growth() {
  const few = realTools(500);
  // A review reads a text once however often it comes, so each copy gets descriptions of its own.
  const many = Array.from({ length: 10 }, (_, copy) =>
    JSON.parse(JSON.stringify(few).replace(/"(?:name|description)":"/g, `$&v${copy}_`)),
  ).flat();
  const reviewing = (tools) => () => createReview({ server, listing: { tools } });
  const mixed = `Reads a note.${asTags("hidden")} p\u0430th \u05D0 1 - 9 笔记 \u26A0\uFE0F a\u200Bb\n`;
  const revealing = (text) => () => reveal(text);
  return [
    ...(await tenfold("5,000 tools against 500", reviewing(few), reviewing(many))),
    ...(await tenfold(
      "1,000,000 hostile characters against 100,000",
      revealing(filled(mixed, 1e5)),
      revealing(filled(mixed, 1e6)),
    )),
  ];
}
