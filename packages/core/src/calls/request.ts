import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { NotdefError } from "../error.ts";
import { inspectJson } from "../findings/inspect.ts";
import { writeCanonical } from "../json/canonicalize.ts";
import { parseExact } from "../json/exact.ts";
import { isRecord, type Json, parse } from "../json/value.ts";
import { LIMITS } from "../limits.ts";
import type { Item } from "../review/types.ts";
import { inheritedDefaults } from "../schema/inherited-defaults.ts";
import { toolParts } from "../schema/place.ts";
import type { Call, CallRequest } from "./types.ts";

const ARGUMENT_LIMITS = { depth: LIMITS.depth, chars: LIMITS.listingBytes, bigints: true };

/** Canonical JSON that keeps the exact digits of a `bigint`. */
export function writeArgument(value: unknown): string {
  return writeCanonical(value, ARGUMENT_LIMITS);
}

/** The one reading of a call's arguments: what is shown and what is sent both come from this string. */
export function snapshotArguments(call: Call): string {
  const given = call.arguments ?? {};
  if (!isRecord(given)) throw new NotdefError("invalid-json", "A call's arguments must be a JSON object.");
  if (call.conversation !== undefined && typeof call.conversation !== "string")
    throw new NotdefError(
      "invalid-json",
      "A call's conversation must be a string. Pass its id, or leave it out.",
    );
  return writeArgument(given);
}

export function readArguments(canonical: string): Record<string, unknown> {
  return parseExact(canonical) as Record<string, unknown>;
}

export function argumentSchemaOf(descriptor: string): Json | undefined {
  const tool = parse(descriptor);
  if (!isRecord(tool)) return undefined;
  const { definition, schemaKey } = toolParts(tool);
  return definition[schemaKey];
}

type Parts = Pick<CallRequest, "server" | "name" | "canonical" | "conversation" | "sources" | "offers"> & {
  tool: Pick<Item, "canonical" | "digest" | "received">;
};

export function createCallRequest({ tool, conversation, ...parts }: Parts): CallRequest {
  const given = parse(parts.canonical);
  return {
    type: "call",
    id: bytesToHex(randomBytes(16)),
    ...parts,
    ...(conversation && { conversation }),
    digest: tool.digest,
    descriptor: tool.canonical,
    findings: inspectJson(given),
    // The server fills in its own defaults, whatever the policy kept from the model.
    defaults: inheritedDefaults(argumentSchemaOf(tool.received ?? tool.canonical), given),
  };
}
