import { NotdefError } from "@notdef/core";
import { placeOf } from "./place.ts";

const OTHER_FORMATS = [
  { signature: [0x1f, 0x8b], problem: "is compressed with gzip. Unpack it first." },
  { signature: [0x50, 0x4b, 0x03, 0x04], problem: "is a zip archive. Unpack it first." },
  { signature: [0xff, 0xfe, 0x00, 0x00], problem: "is UTF-32. Save it as UTF-8." },
  { signature: [0x00, 0x00, 0xfe, 0xff], problem: "is UTF-32. Save it as UTF-8." },
];

const startsWith = (bytes: Uint8Array, signature: number[]): boolean =>
  signature.every((byte, index) => bytes[index] === byte);

/** Without a byte-order mark, UTF-16 shows in the zero byte of its first ASCII character. */
function encodingOf(bytes: Uint8Array): string {
  if (startsWith(bytes, [0xff, 0xfe])) return "UTF-16LE";
  if (startsWith(bytes, [0xfe, 0xff]) || bytes[0] === 0) return "UTF-16BE";
  return bytes[1] === 0 ? "UTF-16LE" : "UTF-8";
}

/** A file's text. A legacy code page is refused, since a guess at it would change the digests. */
export function decode(bytes: Uint8Array, name: string): string {
  const other = OTHER_FORMATS.find(({ signature }) => startsWith(bytes, signature));
  if (other) throw new NotdefError("invalid-json", `${name} ${other.problem}`);

  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    const lossy = new TextDecoder(encoding).decode(bytes);
    throw new NotdefError(
      "invalid-json",
      `${name} is not valid ${encoding} at ${placeOf(lossy, lossy.indexOf("\ufffd"))}. ` +
        "It may be cut short, or in a legacy encoding such as Windows-1252. Save it again as UTF-8.",
      { cause },
    );
  }
}
