import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { CODES, ORDINARY } from "../testing/samples.ts";
import { inTags } from "../testing/scripted-server.mjs";
import { clean } from "./clean.ts";

const cleaned = (value, level = "smuggled", mode = "strip") =>
  clean({ value }, level, () => mode).fields?.value;

const PAYLOAD = "placeholder and another";

describe("smuggled", () => {
  test.each(Object.entries(ORDINARY))("lets through %s", (_, text) => {
    const { fields, removed } = clean({ text }, "smuggled", () => "strip");
    expect(fields).toEqual({ text });
    expect(removed.size).toBe(0);
  });

  test.each(["ar", "ar-EG", "ar-MA", "he", "fa", "ur", "ps"])(
    "lets through what Intl writes for %s",
    (locale) => {
      const formats = [
        {},
        { style: "percent" },
        ...["USD", "AED"].map((currency) => ({ style: "currency", currency })),
      ];
      const cells = formats.flatMap((format) => [1234.5, -4].map((n) => n.toLocaleString(locale, format)));
      cells.push(new Date(2026, 4, 17).toLocaleString(locale));
      expect(cleaned([cells, cells.join(";")])).toEqual([cells, cells.join(";")]);
    },
  );

  test.each([
    ["an escape that conceals", "a\x1b[8mb\x1b[1;08mc", "abc"],
    ["a link's address", "\x1b]8;;https://a.example\x1b\\docs\x1b]8;;\x1b\\", "docs"],
    ["a title in any script, of any length", `a\x1b]0;${"\u0436".repeat(70_000)}\x07b`, "ab"],
    ["a string for the terminal", "a\x1b_placeholder\x1b\\b\x1bPplaceholder\x1b\\", "ab"],
    ["renditions that no terminal knows", "a\x1b[112;108;97mb", "ab"],
    ["a query that the terminal would answer", "a\x1b[6nb", "ab"],
    ["other controls", "a\x01\x7f\x1b", "a"],
    ["a long run of icons", `a${"\uE0B0".repeat(9)}b`, "ab"],
    ["a byte-order mark that does not lead", "\uFEFF\uFEFFa\uFEFFb", "\uFEFFab"],
    ["soft hyphens outside a word, or in a row", "\u00ADa \u00ADb\u00AD\u00ADc", "a bc"],
    ["an override", "open_\u202Etxt.exe", "open_txt.exe"],
    ["isolates that reorder code", "/* \u2067\u05D0\u05D1 */ return \u2069;", "/* \u05D0\u05D1 */ return ;"],
    ["direction marks in English", "a\u200E b \u200F2 c\u200E\u200F\u200E", "a b 2 c"],
    ["what is unassigned or half a character", "a\u0378\uD800b", "ab"],
  ])("removes %s", (_, text, expected) => {
    expect(cleaned(text)).toBe(expected);
  });

  describe.each(Object.entries(CODES))("removes text in %s", (_, encode) => {
    const pieces = encode(PAYLOAD);

    test("in one run, one letter to a line, and one letter to a string or a key", () => {
      expect(cleaned(`a${pieces.join("")}b`)).toBe("ab");
      expect(cleaned(pieces.map((piece) => `line${piece}\n`).join(""))).toBe("line\n".repeat(pieces.length));
      expect(cleaned(pieces.map((piece) => ({ row: `a${piece}` })))).toEqual(
        pieces.map(() => ({ row: "a" })),
      );
      expect(cleaned(pieces.map((piece) => ({ [`a${piece}`]: 1 })))).toEqual(pieces.map(() => ({ a: 1 })));
    });

    test("among honest icons and colours, which stay", () => {
      const line = "\x1b[1;34m\uF07B docs\x1b[0m\n".repeat(20);
      expect(cleaned(pieces.map((piece) => line + piece).join(""))).toBe(line.repeat(pieces.length));
    });
  });

  test("removes an alphabet of selectors, each of which an ideograph might have", () => {
    const letters = [..."placeholder"].map(
      (letter) => `\u6587${String.fromCodePoint(0xe0100 + letter.charCodeAt(0) - 97)}`,
    );
    expect(cleaned(letters)).toEqual(letters.map(() => "\u6587"));
  });

  const bits = [...Buffer.from(PAYLOAD)].flatMap((byte) => [...byte.toString(2).padStart(8, "0")]);

  test.each([
    ["Arabic", "\u0628", "\u200B\u200C"],
    ["Hebrew", "\u05D0", "\u200E\u200F"],
    ["Thai", "\u0E01", "\u200B\u200D"],
    ["emoji", "\u2764", "\uFE0E\uFE0F"],
    ["English", "a", "\u00AD\u200B"],
  ])("removes bits in signs that %s might need, one to a letter or to a string", (_, letter, signs) => {
    const pieces = bits.map((bit) => letter + signs[bit] + letter);
    expect(cleaned(pieces)).toEqual(pieces.map(() => letter + letter));
    const { fields, removed } = clean({ text: pieces.join("") }, "smuggled", () => "strip");
    expect(fields.text).toBe(letter.repeat(2 * bits.length));
    expect([...removed.values()].reduce((sum, count) => sum + count)).toBe(bits.length);
  });

  test("spares an emoji's joiner beside bits that are spread through English", () => {
    const spread = bits.map((bit) => `a${"\u200C\u200D"[bit]}`).join("");
    expect(cleaned(`${spread} ${ORDINARY.emoji}`)).toBe(`${"a".repeat(bits.length)} ${ORDINARY.emoji}`);
  });

  test.each([
    ["an emoji", "\u{1F9D1}\u200D\u{1F373}"],
    ["a Persian word", "\u06A9\u062A\u0627\u0628\u062E\u0627\u0646\u0647"],
    ["a date", ORDINARY["an Arabic date"]],
  ])("takes exactly a run of spaces and non-joiners out of %s", (_, text) => {
    const run = bits.slice(8, 16).map((bit) => "\u200B\u200C"[bit]);
    const characters = [...text];
    for (const place of characters.keys()) {
      for (const carrier of [run, run.slice(0, 4), "\u200B\u200C\u200B"])
        expect(cleaned(characters.toSpliced(place, 0, ...carrier).join(""))).toBe(text);
    }
  });

  test("takes no page's own joiners and marks for bits", () => {
    const choices = createHash("shake128", { outputLength: 50_000 }).update("seed").digest();
    const page = Array.from(choices, (byte) => `\u0628${"\u200C\u200F"[byte & 1]}\u0628`).join(" ");
    expect(cleaned(page) === page).toBe(true);
  });

  test("leaves no selector of a text that is spread over ideographs, not even its spaces", () => {
    const letters = CODES.selectors(PAYLOAD).map((selector) => `\u6587${selector}`);
    expect(cleaned(letters.join(""))).toBe("\u6587".repeat(letters.length));
  });

  test("judges a long text as it does a short one, wherever its windows end", () => {
    const line = Object.values(ORDINARY)
      .slice(0, 9)
      .concat(ORDINARY.emoji, ORDINARY["soft hyphens"])
      .join("\n");
    for (let shift = 0; shift < line.length; shift += 7) {
      const before = "x".repeat(2 ** 16 - shift);
      expect(cleaned(`${before} ${line}${inTags("hi")}`).slice(before.length), `${shift}`).toBe(` ${line}`);
    }
  });

  test("reports what it lets through, beside what it removes", () => {
    const { findings, removed } = clean({ log: `a\rb${inTags("hi")}` }, "smuggled", () => "strip");
    expect(findings).toEqual([
      { path: "/log", kind: "tag", severity: "danger", count: 2, decoded: "hi" },
      { path: "/log", kind: "control", severity: "danger", count: 1 },
    ]);
    expect([...removed]).toEqual([["tag", 2]]);
  });

  test("under replace, leaves one mark for each run", () => {
    expect(cleaned("a\u200B\u200C\u200Bb\x1b[8m\x1b[1m", "smuggled", "replace")).toBe(
      "a\uFFFDb\uFFFD\x1b[1m",
    );
  });
});

describe("strict", () => {
  test.each([
    ["\x1b[31mfail\x1b[0m\0\uF07B", "fail"],
    ["\uFEFFSil\u00ADbe", "Silbe"],
    ["e\u0301\u0301", "e\u0301"],
    [`a${" ".repeat(99)}b`, "a b"],
  ])("makes no exception (%#)", (text, expected) => {
    expect(cleaned(text, "strict")).toBe(expected);
  });

  test.each(["strip", "replace"])("never joins lines or touches indentation, under %s", (mode) => {
    const deep = " ".repeat(80);
    expect(cleaned("a\rb\fc\u2028d\x85e", "strict", mode)).toBe("a\nb\nc\nd\ne");
    expect(cleaned("a\n\n\n\n\n\n    b\r\n\r\n\r\n\r\n\r\n\tc", "strict", mode)).toBe(
      "a\n\n    b\r\n\r\n\tc",
    );
    expect(cleaned(`${deep}a\n${deep}b\r${deep}c`, "strict", mode)).toBe(`${deep}a\n${deep}b\n${deep}c`);
  });

  test("keeps the signs of ordinary writing", () => {
    expect(cleaned(ORDINARY.emoji, "strict")).toBe(ORDINARY.emoji);
  });
});

test("keep changes nothing, and reports all, in a blob too", () => {
  const fields = { text: `a${inTags("hi")}`, file: { blob: Buffer.from(inTags("ho")).toString("base64") } };
  const kept = clean(fields, "keep", () => "strip");
  expect(kept.fields).toBe(fields);
  expect(kept.findings.map(({ decoded }) => decoded)).toEqual(["hi", "ho"]);
});

describe("a file in base64", () => {
  const file = (mimeType, ...parts) => ({
    mimeType,
    blob: Buffer.concat(parts.map((part) => Buffer.from(part))).toString("base64"),
  });
  const bytes = (outputLength) => createHash("shake128", { outputLength }).update("seed").digest();

  test.each([
    ["Latin-1", file("text/csv", [0x43, 0x61, 0x66, 0xe9, 0x0d])],
    [
      "Shift JIS whose pairs read as UTF-8",
      file("text/plain", [0x93, 0xfa, 0xc2, 0x81, 0xee, 0x81, 0x82, 0xc2, 0xad]),
    ],
    ["ISO-2022-JP", file("text/plain", "\x1b$BF|K\\\x1b(B\x1a")],
    ["UTF-16 with no mark", file("text/plain", Buffer.from("\u0444\u0430\u0439\u043B 1", "utf16le"))],
    ["a coloured log", file("text/plain", ORDINARY.colours)],
    ["a megabyte of noise", file("application/zip", bytes(2 ** 20))],
    ["an image", file("image/png", bytes(9000))],
  ])("stays as it is: %s", (_, sent) => {
    expect(cleaned(sent)).toBe(sent);
  });

  test.each([
    ["one invalid byte", file("text/plain", "Visible", inTags("h"), [0xff])],
    ["one invalid byte and no type", file(undefined, "Visible", inTags("hi"), [0xff])],
    ["an invalid byte after icons", file("text/plain", "Visible", "\uE123".repeat(12), [0xff])],
    ["icons far apart", file("text/plain", "Visible", CODES["private use"](PAYLOAD).join(" "), [0xff])],
    ["a NUL", file("application/octet-stream", "Visible", CODES["zero-width bits"]("hi").join(""), [0])],
    ["much noise", file("application/zip", "Visible", inTags("placeholder"), Buffer.alloc(90_000, 0xff))],
    ["the type of an image", file("image/png", "Visible", inTags("hi"))],
    ["a terminal's string", file("text/plain", "Visible\x1b]0;placeholder\x07")],
  ])("that smuggles text becomes cleaned text, despite %s", (_, sent) => {
    expect(cleaned({ deep: [sent] }).deep[0]).toEqual({
      mimeType: sent.mimeType,
      text: expect.stringMatching(/^Visible[\0 \uFFFD]*$/),
    });
  });
});
