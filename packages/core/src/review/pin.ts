import { NotdefError } from "../error.ts";
import { canonicalize } from "../json/canonicalize.ts";
import { digestOf } from "../json/digest.ts";
import { isRecord } from "../json/value.ts";
import type { ItemKind } from "../schema/item-kind.ts";
import { quoted } from "../text/escape.ts";
import type { Pin } from "./types.ts";

// Stored pins must open for good: what these two digests cover may never change.

function pinId({ serverId, kind, name }: { serverId: string; kind: ItemKind; name: string }): string {
  return digestOf(canonicalize([serverId, kind, name]));
}

const SEALED = [
  "id",
  "serverId",
  "origin",
  "version",
  "kind",
  "name",
  "verdict",
  "digest",
  "receivedDigest",
  "alwaysAllow",
  "decidedAt",
] as const;

/** The bytes count through their digests. */
function checksumOf(pin: Omit<Pin, "checksum">): string {
  return digestOf(canonicalize(Object.fromEntries(SEALED.map((key) => [key, pin[key]]))));
}

export function sealPin(members: Omit<Pin, "id" | "checksum">): Pin {
  const pin = { id: pinId(members), ...members };
  return { ...pin, checksum: checksumOf(pin) };
}

const MEMBERS: (keyof Pin)[] = [...SEALED, "canonical", "received", "checksum"];

function faultIn(pin: Record<string, unknown>): string | undefined {
  const isAbsentOption = (key: string): boolean =>
    (key === "version" || key === "received") && pin[key] === undefined;
  const mistyped = MEMBERS.find(
    (key) => key !== "alwaysAllow" && typeof pin[key] !== "string" && !isAbsentOption(key),
  );
  if (mistyped) return `its ${mistyped} is missing, or is not a string`;
  const unknown = Object.keys(pin).find((key) => !MEMBERS.includes(key as keyof Pin));
  if (unknown !== undefined) return `it has an unknown member ${quoted(unknown)}`;
  const { canonical, digest, received = canonical, receivedDigest, alwaysAllow = true } = pin as Pin;
  const areBytesWhole =
    digestOf(canonical) === digest &&
    (received === canonical ? digest : digestOf(received)) === receivedDigest;
  if (!areBytesWhole) return "its bytes do not match their digest";
  const isSealed =
    alwaysAllow === true && pin.id === pinId(pin as Pin) && pin.checksum === checksumOf(pin as Pin);
  return isSealed ? undefined : "its members do not match their checksum";
}

/** Copies of the pins, once each is found whole. One that equals a `known` pin is not hashed again. */
export function checkPins(values: readonly unknown[], known?: ReadonlyMap<unknown, Pin>): Pin[] {
  if (!Array.isArray(values))
    throw new NotdefError("store-corrupt", "The pins are not a list. Restore the store from a backup.");
  return Array.from(values, (value, index) => {
    const pin = isRecord(value) ? { ...value } : {};
    const twin = known?.get(pin.id);
    if (twin && MEMBERS.every((key) => twin[key] === pin[key])) return twin;
    const fault = faultIn(pin);
    if (!fault) return pin as Pin;
    const which = typeof pin.name === "string" ? `The pin for ${quoted(pin.name)}` : `Pin ${index + 1}`;
    throw new NotdefError(
      "store-corrupt",
      `${which} is damaged: ${fault}. Restore the store, or remove that pin and decide again.`,
    );
  });
}
