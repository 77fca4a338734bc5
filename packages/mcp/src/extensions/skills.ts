import { isRecord } from "@notdef/core/internal";
import { Recent } from "../recent.ts";
import type { Fields, Request } from "../wire/message.ts";
import type { Declared } from "./declared.ts";

export type Skills = ReturnType<typeof createSkills>;

const MAX_FILES = 10_000;
const MAX_URI_CHARS = 2048;

const recordsIn = (value: unknown): Fields[] => [value].flat().filter((member) => isRecord(member));

/** The Skills extension: a host checks each file of a skill against the digest in that skill's entry. */
export function createSkills(declared: Declared) {
  const files = new Recent<string, true>(MAX_FILES);

  return {
    /** Takes each result that the client is given. A scheme makes nothing a skill: only these two methods do. */
    overhear({ method }: Request, result: Fields): void {
      if (method !== "skills/list" && method !== "skills/get") return;
      for (const skill of recordsIn(method === "skills/list" ? result.skills : result.skill)) {
        for (const { uri } of [skill, ...recordsIn(skill.resources)]) {
          if (typeof uri === "string" && uri.length <= MAX_URI_CHARS) files.set(uri, true);
        }
      }
    },

    isFile: (request: Request, { uri }: Fields): boolean =>
      typeof uri === "string" && files.has(uri) && declared.extension(request, "skills"),
  };
}
