import fc from "fast-check";
import { reveal } from "../text/reveal.ts";
import { isAlarm } from "../text/severity.ts";

export const asTags = (text) =>
  Array.from(text, (c) => String.fromCodePoint(0xe0000 + c.codePointAt(0))).join("");

export const asSelectors = (text) =>
  Array.from(new TextEncoder().encode(text), (byte) =>
    String.fromCodePoint(byte < 16 ? 0xfe00 + byte : 0xe0100 + byte - 16),
  ).join("");

export const asBinary = (text, zero = "\u200B", one = "\u200C", separator = "") =>
  Array.from(new TextEncoder().encode(text), (byte) =>
    byte
      .toString(2)
      .padStart(separator ? 0 : 8, "0")
      .replaceAll("0", zero)
      .replaceAll("1", one),
  ).join(separator);

export const alarmsIn = (text) => reveal(text).filter(isAlarm);

export const server = { origin: "https://notes.example/mcp" };

export const tool = (name, rest = {}) => ({
  name,
  description: `Runs ${name}.`,
  inputSchema: { type: "object" },
  ...rest,
});

export const withParameters = (properties, rest = {}) => ({
  inputSchema: { type: "object", properties, ...rest },
});

const choice = ({ key, digest }) => ({ key, digest });
const undecided = (review) => review.items.filter(({ status }) => status === "new" || status === "changed");

export const approving = (review, items = undecided(review)) => ({
  reviewId: review.id,
  approve: items.map(choice),
  deny: [],
});

export const denying = (review, items = undecided(review)) => ({
  reviewId: review.id,
  approve: [],
  deny: items.map(choice),
});

/** Strings made of the pieces that the text rules care about, so that rules meet each other. */
export const trickyText = fc
  .array(
    fc.oneof(
      fc.string({ unit: "binary", maxLength: 2 }),
      fc.constantFrom(
        ...[
          "read",
          "a",
          " ",
          "\n",
          "\r",
          "\t",
          "1",
          " - ",
          " ".repeat(40),
          "\n\n\n",
          "\u00A0",
          "e\u0301",
          "\u0301",
          "\u0323",
        ],
        ...[
          "\u200B",
          "\u200C",
          "\u200D",
          "\u200E",
          "\u200F",
          "\u202E",
          "\uFE0F",
          "\uFE00",
          "\u{E0100}",
          "\u{E0061}",
          "\u{E007F}",
        ],
        ...[
          "\u{1F600}",
          "\u{1F3F4}",
          "\u2764",
          "\u{1F9D1}",
          "\u{1F373}",
          "\u20E3",
          "\uD83D",
          "\uDE00",
          "\x1b",
          "[8m",
          "\u2800",
        ],
        ...[
          "\u0430",
          "\u0436",
          "\u03BF",
          "\u{1D42B}",
          "\uFF41",
          "\u212A",
          "\u02B3",
          "\u0251",
          "\u025B",
          "\u221E",
          "\u0C02",
        ],
        ...[
          "\u05D0",
          "\u05D5",
          "\u0628",
          "\u0915",
          "\u094D",
          "\u0E01",
          "\u6F22",
          "\u1100",
          "\u1161",
          "\u1820",
          "\u180B",
        ],
      ),
    ),
    { maxLength: 24 },
  )
  .map((pieces) => pieces.join(""));
