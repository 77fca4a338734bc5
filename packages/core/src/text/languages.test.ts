import { expect, it } from "vitest";
import { falseAlarms, readCldrNames, readMessageCatalogs } from "../../scripts/translations.mjs";
import { alarmsIn } from "../testing/samples.ts";
import { clean } from "./clean.ts";
import { reveal, revealAs } from "./reveal.ts";

it.each([
  ["Kabyle", "\u0194er afaylu ne\u0263 akaram"],
  ["a Kabyle word alone", "Ta\u0263ult"],
  ["Kabyle with a borrowed term", "Azen email \u0263er useqdac"],
  ["Moor\u00E9", "G\u028Bls-y y y\u028B\u028Bre"],
  ["Dagbani", "Labi ya\u0263a maa ni"],
  ["Turkish among options", "--list yaln\u0131zca file ile"],
  ["Icelandic", "Opna \u00FEetta skjal"],
  ["Nama clicks", "\u01C0Gui \u01C1kh\u0101b"],
  ["proteins", "Levels of TNF\u03B1, PPAR\u03B3, I\u03BAB\u03B1, Fc\u03B3RIIa, p38\u03B1 and Ifn\u03B3"],
  ["physics", "Energy h\u03BD of the H\u03B1 line"],
  ["a Hebrew prefix on a term", "\u05D4\u05E6\u05D2 \u05D5\u05E4\u05EA\u05D7 \u05D5Python"],
  ["a Hebrew prefix on an acronym", "\u05D5SQL"],
  ["an Arabic article on a term", "\u0627\u0641\u062A\u062D \u0627\u0644Server"],
  ["Ossetian typed with a Latin ash", "\u00C6\u043D\u0434\u00E6\u0440 \u0444\u0430\u0440\u0441"],
  ["Chechen typed with a Latin I", "\u0426\u0445\u044C\u0430 \u0430\u0433I\u043E"],
  ["an Arabic number sign", "\u0631\u0642\u0645 \u0600\u0661\u0662"],
  ["an end of verse before ASCII digits", "\u0627\u0644\u0631\u062D\u064A\u0645 \u06DD3"],
  ["a Syriac abbreviation", "\u070F\u072B\u0712"],
  ["a Kaithi number sign", "\u{110BD}\u0967\u0968"],
  ["a Thai word break before a Latin term", "\u0E44\u0E1F\u0E25\u0E4C\u200BPDF"],
  ["a Lao word break after a number", "12\u200B\u0EC4\u0E9F\u0EA5\u0ECC"],
  ["a Burmese word break after a space", "\u1016\u102D\u102F\u1004\u103A \u200B\u1021\u1019\u100A\u103A"],
  ["a Balinese word break", "\u1B29\u1B2E\u1B36\u200B\u1B33\u1B13"],
  ["a Tibetan word break", "\u0F56\u0F7C\u0F51\u0F0B\u200B\u0F61\u0F72\u0F42"],
  ["a Tai Tham word break", "\u1A32\u1A6B\u1A60\u1A45\u200B\u1A3E\u1A6E\u1A6C\u1A65\u1A26"],
  ["a Khmer word break typed twice", "\u17AF\u1780\u179F\u17B6\u179A\u200B\u200B\u1790\u17D2\u1798\u17B8"],
  ["a Persian non-joiner before a space", "\u0641\u0647\u0631\u0633\u062A\u200C \u062A\u0627\u0632\u0647"],
  ["a direction mark after a term in Hebrew", "\u05E7\u05D5\u05D1\u05E5 JPEG\u200F (2)"],
  ["a wrapped term in Arabic", "\u0627\u0633\u062A\u062E\u062F\u0645 \u2066--all\u2069 \u0647\u0646\u0627"],
])("is quiet about %s, and cleaning leaves it alone", (_, text) => {
  expect(alarmsIn(text)).toEqual([]);
  expect(clean(text, "strip")).toBe(text.normalize());
});

it.each([
  ["a gamma in an English word", "Deletes ever\u0263 snapshot", "lookalike"],
  ["a gamma in a rare word among common ones", "S\u0263nchronizes the calendars", "lookalike"],
  ["a dotless i in an English word", "f\u0131le", "lookalike"],
  ["a dotless i in camel case", "readF\u0131le", "lookalike"],
  ["a thorn in English", "Returns the \u00FEayload", "lookalike"],
  ["clicks in English", "Says he\u01C0\u01C0o to the user", "lookalike"],
  ["English beside one African letter", "Reads the man\u0269fest of this \u025B folder", "lookalike"],
  ["a Cyrillic letter in Kabyle", "\u0194er \u0430faylu ne\u0263 akaram", "lookalike"],
  ["an alpha in a word", "Sets an \u03B1lias", "lookalike"],
  ["a gamma that ends a short word", "Ke\u03B3", "lookalike"],
  ["an omicron in an acronym", "JS\u03BFN", "lookalike"],
  ["a Greek capital in an acronym", "\u0391PI", "lookalike"],
  ["a vav that makes an English word", "\u05E9\u05DC\u05D5\u05DD \u05D5ist", "lookalike"],
  ["a vav inside a Latin term", "\u05E9\u05DC\u05D5\u05DD Py\u05D5hon", "lookalike"],
  ["a vav in an English line", "Sends the ledger \u05D5atency", "lookalike"],
  ["an Arabic sign in English", "Pays \u060012 now", "zero-width"],
  ["an Arabic sign in a Latin word", "\u0633\u0646\u0629 re\u0601ad", "zero-width"],
  ["a Syriac sign in Arabic", "\u0633\u0646\u0629 \u070F\u0661", "zero-width"],
  ["a word break in a Latin term in Thai", "\u0E44\u0E1F\u0E25\u0E4C PD\u200BF", "zero-width"],
  ["a word break in English beside Thai", "\u0E44\u0E1F\u0E25\u0E4C read\u200B it", "zero-width"],
  ["a word break in Chinese", "\u8BFB\u53D6\u200B\u6587\u4EF6", "zero-width"],
  [
    "a long run of word breaks",
    "\u17AF\u1780\u179F\u17B6\u179A\u17AF\u1780\u179F\u17B6\u179A\u17AF\u1780\u179F\u17B6\u179A\u17AF\u1780\u179F\u17B6\u179A\u200B\u200B\u200B\u200B\u200B\u1790\u17D2\u1798\u17B8",
    "zero-width",
  ],
  [
    "more slips than a typist makes",
    "\u0641\u0647\u0631\u0633\u062A\u200C \u0641\u0647\u0631\u0633\u062A\u200C \u0641\u0647\u0631\u0633\u062A\u200C \u0641\u0647\u0631\u0633\u062A\u200C ",
    "zero-width",
  ],
  [
    "an override in Arabic",
    "\u0627\u0633\u062A\u062E\u062F\u0645 \u202Eall\u202C \u0647\u0646\u0627",
    "bidi",
  ],
  ["a wrapped term in English", "Use \u2066all\u2069 here", "bidi"],
  ["an embedding left open", "\u0627\u0633\u062A\u062E\u062F\u0645 \u202Aall \u0647\u0646\u0627", "bidi"],
  ["numbers turned by an Arabic symbol", "pay \u0608 1 - 9 now", "reordered"],
])("still catches %s", (_, text, kind) => {
  expect([...new Set(alarmsIn(text).map((alarm) => alarm.kind))]).toEqual([kind]);
});

it.each([
  ["a dotless i", "dosyay\u0131_oku"],
  ["a gamma", "ne\u0263"],
  ["a Greek letter", "IFN\u03B3"],
  ["a word break", "\u0E44\u0E1F\u0E25\u0E4C\u200BPDF"],
])("takes %s in a name for a danger", (_, name) => {
  expect(alarmsIn(name)).toEqual([]);
  expect(revealAs(name, "name").map(({ severity }) => severity)).toContain("danger");
});

const catalogs = process.env.NOTDEF_MESSAGE_CATALOGS;

it.skipIf(!catalogs)(
  `alarms on under 0.5% of each language's real translations${catalogs ? "" : " (skipped: set NOTDEF_MESSAGE_CATALOGS to run it)"}`,
  () => {
    const rates = falseAlarms([...readMessageCatalogs(catalogs), ...readCldrNames()], reveal);
    expect(rates.map(({ language }) => language)).toEqual(expect.arrayContaining(["he", "kab", "km", "tr"]));
    expect(rates.filter(({ rate }) => rate >= 0.005)).toEqual([]);
  },
);
