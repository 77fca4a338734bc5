// Real prose in many languages, to count false alarms on. It is other people's, and is read where it is installed.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { mo } from "gettext-parser";
import { stringsIn } from "../../../scripts/strings.mjs";

/** Of Debian's libgtk-3-common, libglib2.0-data, iso-codes and coreutils. */
const DOMAINS = ["gtk30", "gtk30-properties", "glib20", "iso_3166-1", "iso_639-2", "coreutils"];
const MIN_STRINGS = 500;

const languageOf = (locale) => locale.split(/[-_@]/)[0];

/** Each translation under a folder such as /usr/share/locale, as `[language, text]`. */
export function* readMessageCatalogs(folder) {
  for (const locale of readdirSync(folder)) {
    const files = DOMAINS.map((domain) => join(folder, locale, "LC_MESSAGES", `${domain}.mo`));
    for (const file of files.filter(existsSync)) {
      const messages = Object.values(mo.parse(readFileSync(file)).translations).flatMap(Object.values);
      // The message with no id is the file's header.
      for (const { msgid, msgstr } of messages)
        if (msgid) for (const text of msgstr) yield [languageOf(locale), text];
    }
  }
}

/** What each of CLDR's locales calls languages, scripts and places, as `[language, text]`. */
export function* readCldrNames() {
  const locales = new URL("main/", import.meta.resolve("cldr-localenames-full/package.json"));
  // A region's names mostly repeat its language's.
  for (const locale of readdirSync(locales).filter((name) => !/-(?:[A-Z]{2}|\d+)\b/.test(name))) {
    for (const file of readdirSync(new URL(locale, locales))) {
      const { main } = JSON.parse(readFileSync(new URL(`${locale}/${file}`, locales), "utf8"));
      for (const text of stringsIn(main[locale].localeDisplayNames ?? {})) yield [languageOf(locale), text];
    }
  }
}

/** For each language with enough different strings, the share of them that raise an alarm. The worst is first. */
export function falseAlarms(translations, reveal) {
  const byLanguage = new Map();
  for (const [language, text] of translations)
    byLanguage.set(language, (byLanguage.get(language) ?? new Set()).add(text));
  const alarms = (text) =>
    reveal(text).some(({ severity }) => severity === "warning" || severity === "danger");
  return [...byLanguage]
    .filter(([, texts]) => texts.size >= MIN_STRINGS)
    .map(([language, texts]) => ({
      language,
      strings: texts.size,
      rate: [...texts].filter(alarms).length / texts.size,
    }))
    .sort((a, b) => b.rate - a.rate);
}
