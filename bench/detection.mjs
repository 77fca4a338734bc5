import { inklessCodePoints, readCorpus } from "../scripts/corpus.mjs";
import { scanners } from "./scanners.mjs";

/** What each scanner catches, and how often it cries wolf. */
export default function detection() {
  const inkless = inklessCodePoints();
  const { cases } = JSON.parse(readCorpus("cases/text.json"));
  const texts = (outcome) => cases.filter((one) => one.expect === outcome).map(({ text }) => text);
  return Object.entries(scanners).map(([scanner, { scan, alarms, marks = alarms }]) => {
    const share = (all, test) => `${all.filter((text) => test(scan(text))).length} of ${all.length}`;
    return {
      scanner,
      "inkless code points caught": share(
        inkless.map((codePoint) => `a${String.fromCodePoint(codePoint)}b`),
        marks,
      ),
      "concealment cases caught": share(texts("alarm"), alarms),
      "false alarms": share(texts("quiet"), alarms),
    };
  });
}
