import { NotdefError } from "../error.ts";
import { inspectJson } from "../findings/inspect.ts";
import { writeCanonical } from "../json/canonicalize.ts";
import { isRecord, parse } from "../json/value.ts";
import { LIMITS } from "../limits.ts";
import { inputSchemaOf } from "../review/descriptor.ts";
import type { Item, ServerView } from "../review/types.ts";
import { inheritedDefaults } from "../schema/inherited-defaults.ts";
import { randomId } from "./random-id.ts";
import type { Call, CallRequest } from "./types.ts";

const ARGUMENT_LIMITS = { depth: LIMITS.depth, chars: LIMITS.listingBytes };

/** The one reading of a call's arguments: what is shown and what is sent both come from this string. */
export function snapshotArguments(call: Call): string {
  const given = call.arguments ?? {};
  if (!isRecord(given)) throw new NotdefError("invalid-json", "A call's arguments must be a JSON object.");
  return writeCanonical(given, ARGUMENT_LIMITS);
}

export function createCallRequest(
  server: ServerView,
  tool: Item,
  name: string,
  canonical: string,
): CallRequest {
  const given = parse(canonical);
  return {
    id: randomId(),
    server,
    name,
    digest: tool.digest,
    canonical,
    findings: inspectJson(given),
    // The server fills in its own defaults, whatever the policy kept from the model.
    defaults: inheritedDefaults(inputSchemaOf(tool.received ?? tool.canonical), given),
  };
}
