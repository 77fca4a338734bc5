import { isRecord } from "@notdef/core/internal";
import type { Fields } from "../wire/message.ts";
import { compiles } from "./compiles.ts";
import type { List } from "./lists.ts";

const DATE_TIME =
  /^(\d{4}-\d\d-\d\d)T(?:[01]\d|2[0-3])(?::[0-5]\d){2}(?:\.\d+)?(?:Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)$/;

function isDateTime(value: unknown): boolean {
  const day = typeof value === "string" && DATE_TIME.exec(value)?.[1];
  return typeof day === "string" && Boolean(new Date(day).toJSON()?.startsWith(day));
}

function toolFault({ inputSchema, outputSchema }: Fields, stateless: boolean): string | undefined {
  if (!isRecord(inputSchema) || inputSchema.type !== "object") return "/inputSchema";
  if (!isRecord(outputSchema)) return undefined;
  const { type, $schema = "" } = outputSchema;
  const loads = stateless ? typeof $schema === "string" : type === "object" && compiles(outputSchema);
  return loads ? undefined : "/outputSchema";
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
 * Where a descriptor that core accepts would make an SDK throw on the whole list, if anywhere.
 * Such a one is left out, since mending it would deliver bytes that nobody approved.
 */
export function unloadablePath(list: List, descriptor: Fields, stateless: boolean): string | undefined {
  if (list === "tools") return toolFault(descriptor, stateless);
  return list === "resourceTemplates" ? templateFault(descriptor) : undefined;
}
