import { canonicalize, type Pin } from "@notdef/core";
import { escapeNonAscii, isRecord } from "@notdef/core/internal";
import { damaged, FORMAT, openRecord, sealPins } from "../format.ts";

/** What a reviewer reads comes first, and the digests last. */
const MEMBERS = [
  "origin",
  "version",
  "kind",
  "name",
  "verdict",
  "alwaysAllow",
  "decidedAt",
  "canonical",
  "received",
  "digest",
  "receivedDigest",
  "serverId",
  "id",
  "checksum",
] as const satisfies (keyof Pin)[];

const SORTED_BY = ["origin", "serverId", "kind", "name"] as const;

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|\{\}|\[\]|[{}[\],:]/g;

function comparePins(a: Pin, b: Pin): number {
  const member = SORTED_BY.find((name) => a[name] !== b[name]);
  if (!member) return 0;
  return a[member] < b[member] ? -1 : 1;
}

/** A pin holds its descriptors as JSON text, and the file as the JSON itself. */
function writeMember(pin: Pin, name: keyof Pin): string {
  if (name === "canonical") return `"delivered":${pin.canonical}`;
  return `"${name}":${name === "received" ? pin.received : JSON.stringify(pin[name])}`;
}

function writePin(pin: Pin): string {
  const present = MEMBERS.filter((name) => pin[name] !== undefined);
  return `{${present.map((name) => writeMember(pin, name)).join(",")}}`;
}

/** Works on the text, because a parsed object would move its integer-like keys to the front. */
function indent(compact: string): string {
  let depth = 0;
  const newLine = () => `\n${"  ".repeat(depth)}`;
  return compact.replace(TOKEN, (token) => {
    if (token === "{" || token === "[") {
      depth++;
      return token + newLine();
    }
    if (token === "}" || token === "]") {
      depth--;
      return newLine() + token;
    }
    if (token === ",") return token + newLine();
    return token === ":" ? ": " : token;
  });
}

export function formatLockfile(pins: readonly Pin[]): string {
  const compact = `{"format":${FORMAT},"pins":[${pins.toSorted(comparePins).map(writePin).join(",")}]}`;
  return `${indent(escapeNonAscii(compact))}\n`;
}

function parseJson(text: string): unknown {
  if (text.trim() === "") throw damaged("It is empty.");
  try {
    return JSON.parse(text);
  } catch (error) {
    if (/^<{7} /m.test(text)) throw damaged("It holds an unresolved merge conflict.");
    throw damaged(`It is cut short, or is not JSON (${(error as Error).message}).`);
  }
}

function countKeys(json: string): number {
  let count = 0;
  for (const [token] of json.matchAll(TOKEN)) if (token === ":") count++;
  return count;
}

/** A checksum is no signature, so the file must not be able to show a reviewer one thing and mean another. */
function checkLegible(text: string, parsed: unknown): void {
  const unescaped = text.search(/[^\t\n\r -~]/);
  if (unescaped >= 0) {
    const line = text.slice(0, unescaped).split("\n").length;
    throw damaged(`Line ${line} holds a character outside printable ASCII that is not escaped.`);
  }
  if (countKeys(text) !== countKeys(JSON.stringify(parsed))) throw damaged("An object in it repeats a key.");
}

function readPin(entry: unknown, index: number): unknown {
  if (!isRecord(entry) || "canonical" in entry) throw damaged(`Entry ${index + 1} is not a pin.`);
  const { delivered, received, ...members } = entry;
  try {
    return {
      ...members,
      canonical: canonicalize(delivered),
      ...(received !== undefined && { received: canonicalize(received) }),
    };
  } catch {
    throw damaged(`Pin ${index + 1} lacks its descriptor, or that has no canonical form.`);
  }
}

/** Takes any layout, order and line ending, since git and formatters change those. */
export function parseLockfile(contents: string): readonly Pin[] {
  const text = contents.replace(/^\ufeff/, "");
  const parsed = parseJson(text);
  const pins = sealPins(openRecord(parsed, ["pins"]).pins.map(readPin));
  checkLegible(text, parsed);
  return pins;
}
