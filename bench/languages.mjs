import { reveal } from "@notdef/core";
import { falseAlarms, readCldrNames, readMessageCatalogs } from "../packages/core/scripts/translations.mjs";

/** The five languages whose real translations raise the most alarms, and all languages together. */
export default function languages(catalogs) {
  const rates = falseAlarms([...readMessageCatalogs(catalogs), ...readCldrNames()], reveal);
  const strings = rates.reduce((total, one) => total + one.strings, 0);
  const alarms = rates.reduce((total, one) => total + one.strings * one.rate, 0);
  return [...rates.slice(0, 5), { language: `all ${rates.length}`, strings, rate: alarms / strings }].map(
    ({ language, strings, rate }) => ({ language, strings, "false alarms": `${(100 * rate).toFixed(2)}%` }),
  );
}
