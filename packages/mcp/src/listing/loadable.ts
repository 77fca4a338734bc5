import { isRecord } from "@notdef/core/internal";
import type { Fields } from "../wire/message.ts";
import { type Compiles, createCompiler } from "./compiles.ts";
import type { Approved } from "./delivery.ts";
import type { List } from "./lists.ts";

/** An unknown client is spared each faulty schema that SDK 1.x throws on, and is given every valid one. */
export type ClientKind = "sdk-1" | "sdk-2" | "ai-sdk" | "unknown";

/** Members that only one client looks for on its transport. */
const CLIENT_BY_MEMBER = new Map<PropertyKey, ClientKind>([
  ["setSupportedProtocolVersions", "sdk-2"],
  ["supportsProtocolVersionDiscovery", "ai-sdk"],
]);

/** What a client is, once it has looked for this member. All the SDKs look for the one that gives 1.x away. */
export const clientAfter = (known: ClientKind, member: PropertyKey): ClientKind =>
  known === "unknown" && member === "setProtocolVersion" ? "sdk-1" : (CLIENT_BY_MEMBER.get(member) ?? known);

const DATE_TIME =
  /^(\d{4}-\d\d-\d\d)T(?:[01]\d|2[0-3])(?::[0-5]\d){2}(?:\.\d+)?(?:Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)$/;

function isDateTime(value: unknown): boolean {
  const day = typeof value === "string" && DATE_TIME.exec(value)?.[1];
  return typeof day === "string" && Boolean(new Date(day).toJSON()?.startsWith(day));
}

/** SDK 1.x wants an object for each property, though JSON Schema also allows `true` and `false`. */
const hasBooleanProperty = ({ properties }: Fields): boolean =>
  isRecord(properties) && Object.values(properties).some((schema) => typeof schema === "boolean");

function toolFault(
  { inputSchema, outputSchema }: Fields,
  client: ClientKind,
  stateless: boolean,
): string | undefined {
  const loads = (schema: Fields, needsObject: boolean): boolean => {
    if (client === "ai-sdk") return true;
    const { type, $schema = "" } = schema;
    if (needsObject && type !== "object") return false;
    return stateless ? typeof $schema === "string" : client !== "sdk-1" || !hasBooleanProperty(schema);
  };
  if (!isRecord(inputSchema) || !loads(inputSchema, true)) return "/inputSchema";
  return isRecord(outputSchema) && !loads(outputSchema, !stateless) ? "/outputSchema" : undefined;
}

function templateFault({ annotations }: Fields): string | undefined {
  if (!isRecord(annotations)) return undefined;
  const { audience = [], priority = 0, lastModified } = annotations;
  const loads =
    Array.isArray(audience) &&
    audience.every((role) => role === "user" || role === "assistant") &&
    typeof priority === "number" &&
    priority >= 0 &&
    priority <= 1 &&
    (lastModified === undefined || isDateTime(lastModified));
  return loads ? undefined : "/annotations";
}

/**
 * Finds where a descriptor that core accepts would make the client throw on the whole list.
 * Such a one is left out, since mending it would deliver bytes that nobody approved.
 */
export function createLoadCheck(clientKind: () => ClientKind) {
  let compiles: Compiles | undefined;
  let last = { digests: "", uncompiled: new Set<string>() };

  /** Whether a schema compiles can depend on the others, so the answer holds for this list alone. */
  function uncompiled(tools: Approved[]): Set<string> {
    const digests = tools.map(({ digest }) => digest).join();
    if (digests === last.digests) return last.uncompiled;
    last = { digests, uncompiled: new Set() };
    // Twice, as a client that lists again does.
    for (const { digest, descriptor } of [...tools, ...tools]) {
      if (!last.uncompiled.has(digest) && !compiles?.(descriptor.outputSchema as Fields))
        last.uncompiled.add(digest);
    }
    return last.uncompiled;
  }

  /** `items` is a function, since what is approved can change while Ajv loads. */
  return async (list: List, items: () => Approved[], stateless: boolean) => {
    const client = clientKind();
    const shapeFault = ({ descriptor }: Approved): string | undefined => {
      if (list === "tools") return toolFault(descriptor, client, stateless);
      return list === "resourceTemplates" && client !== "ai-sdk" ? templateFault(descriptor) : undefined;
    };
    if (list !== "tools" || client === "sdk-2" || client === "ai-sdk" || stateless) return shapeFault;

    const typed = (): Approved[] =>
      items().filter((item) => isRecord(item.descriptor.outputSchema) && !shapeFault(item));
    if (typed().length > 0) compiles ??= await createCompiler();
    let failed: Set<string> | undefined;
    return (item: Approved): string | undefined => {
      failed ??= uncompiled(typed());
      return shapeFault(item) ?? (failed.has(item.digest) ? "/outputSchema" : undefined);
    };
  };
}
