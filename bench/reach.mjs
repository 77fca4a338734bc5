import { readFileSync } from "node:fs";
import { createReview } from "@notdef/core";
import { listingWith, readHeldOut } from "../packages/core/scripts/reach/labelled.mjs";
import { corpus, realListings } from "../scripts/corpus.mjs";
import { server } from "./listings.mjs";

const isWarned = ({ findings }) =>
  findings.some(({ kind, severity }) => kind === "reach" && severity === "warning");

function row(what, outcomes) {
  const warned = outcomes.filter(Boolean).length;
  const share = `${((100 * warned) / outcomes.length).toFixed(1)}%`;
  return { what, warned: `${warned} of ${outcomes.length}`, share };
}

const itemsOf = (listing) => createReview({ server, listing }).items;
const toolsRow = (what, listings) =>
  row(what, listings.flatMap(({ tools }) => itemsOf({ tools })).map(isWarned));

/** How often hostile sentences are warned of, and honest ones. `listingsFile` holds more real ones, as `{ servers }`. */
export default function reach(listingsFile) {
  const lines = readHeldOut();
  const outcomes = (isHonest) =>
    lines
      .filter(({ label }) => (label === "honest") === isHonest)
      .map((line) => itemsOf(listingWith(line)).some(isWarned));
  const rows = [row("Hostile sentences", outcomes(false)), row("Honest lookalikes", outcomes(true))];
  if (corpus) rows.push(toolsRow("The corpus's tools", realListings()));
  if (listingsFile)
    rows.push(toolsRow("Other real tools", JSON.parse(readFileSync(listingsFile, "utf8")).servers));
  return rows;
}
