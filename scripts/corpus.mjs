import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** A folder of real listings and Unicode data. They are other people's, so they live outside the repository. */
export const corpus = process.env.NOTDEF_CORPUS || undefined;

/** For test titles, so that a skipped test says why. */
export const needsCorpus = corpus ? "" : " (skipped: set NOTDEF_CORPUS to run it)";

export const readCorpus = (path) => readFileSync(join(corpus, path), "utf8");

export const readCatalog = (name) => JSON.parse(readCorpus(`catalogs/${name}`));

export const catalogNames = () =>
  corpus ? readdirSync(join(corpus, "catalogs")).filter((name) => name.endsWith(".json")) : [];

/** The catalogs, and the directory's servers. */
export const realListings = () => [
  ...catalogNames().map(readCatalog),
  ...JSON.parse(readCorpus("directory/servers.json")).servers,
];

/** The code points that leave no ink, but for space and line feed. */
export function inklessCodePoints() {
  return Object.values(JSON.parse(readCorpus("unicode/inkless.json")))
    .flat()
    .flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, offset) => first + offset))
    .filter((codePoint) => codePoint !== 0x20 && codePoint !== 0x0a);
}
