import { canonicalize } from "../../json/canonicalize.ts";
import { digestOf } from "../../json/digest.ts";
import { createCallRequest, snapshotArguments } from "../request.ts";

export const server = { id: "sha256:files", origin: "https://files.example/mcp" };

/** The request that a consent would make for a call of a tool named `save`. */
export function requestFor(given, { inputSchema = { type: "object" }, tool = {}, ...rest } = {}) {
  const canonical = canonicalize({ name: "save", inputSchema, ...tool });
  return createCallRequest({
    server,
    tool: { canonical, digest: digestOf(canonical) },
    name: "save",
    canonical: snapshotArguments({ name: "save", arguments: given }),
    offers: ["edited", "limited"],
    ...rest,
  });
}
