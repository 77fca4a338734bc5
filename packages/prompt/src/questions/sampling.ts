import type { Finding, Json, SamplingDecision, SamplingRequest } from "@notdef/core";
import { member, parseExact, pointerKeys } from "@notdef/core/internal";
import type { PromptOptions } from "../live.ts";
import { type Caution, createQuestion, type QuestionPrompt } from "./question.ts";

/** A piece of the request. The paths of its findings point into its `value`. */
export type SamplingPart = { findings: Finding[] } & (
  | { kind: "text"; value: string }
  /** An image or a sound, as the server encoded it. It is never decoded. */
  | { kind: "media"; value: Json }
  | { kind: "tool"; value: Json; name?: string }
  | { kind: "data"; value: Json }
);

export type SamplingSection = {
  kind: "system" | "user" | "assistant" | "tool" | "settings";
  parts: SamplingPart[];
};

export type SamplingState = {
  maxTokens: number;
  /** In the order in which a model reads them. With `maxTokens` they hold all of the request. */
  sections: SamplingSection[];
};

export type SamplingPrompt = QuestionPrompt<SamplingState, SamplingDecision>;

type Members = Record<string, Json>;
type Params = Members & {
  maxTokens: number;
  messages: Members[];
  systemPrompt?: string;
  tools?: Json[];
};
type FindingsAt = (path: string) => Finding[];

export function createSamplingPrompt(request: SamplingRequest, options?: PromptOptions): SamplingPrompt {
  const {
    maxTokens,
    systemPrompt,
    messages,
    tools = [],
    ...settings
  } = parseExact(request.canonical) as Params;
  const findingsAt = indexFindings(request.findings);
  const sections: SamplingSection[] = [
    ...(systemPrompt === undefined
      ? []
      : [
          sectionOf("system", [{ kind: "text", value: systemPrompt, findings: findingsAt("/systemPrompt") }]),
        ]),
    ...messages.map((message, index) => readMessage(message, `/messages/${index}`, findingsAt)),
    ...tools.map((tool, index) => readTool(tool, findingsAt(`/tools/${index}`))),
    sectionOf("settings", remainder(settings, request.findings)),
  ].filter(({ kind, parts }) => kind !== "settings" || parts.length > 0);

  const cautions: Caution[] = [];
  if ((settings.includeContext ?? "none") !== "none")
    cautions.push({ kind: "shares-context", severity: "warning", subjects: [] });
  if (sections.some(({ parts }) => parts.some(({ kind }) => kind === "media")))
    cautions.push({ kind: "media", severity: "warning", subjects: [] });

  return createQuestion<SamplingState, SamplingDecision>(
    {
      requestId: request.id,
      cautions,
      findings: request.findings,
      yes: ["once"],
      no: ["deny"],
      readState: () => ({ maxTokens, sections }),
    },
    options,
  ).prompt;
}

const sectionOf = (kind: SamplingSection["kind"], parts: SamplingPart[]): SamplingSection => ({
  kind,
  parts,
});

/** The members that have no place of their own in the layout. */
function remainder(value: Members, findings: Finding[]): SamplingPart[] {
  const own = findings.filter(({ path }) => Object.hasOwn(value, pointerKeys(path)[0] ?? ""));
  return Object.keys(value).length > 0 ? [{ kind: "data", value, findings: own }] : [];
}

function readMessage(
  { role, content, ...others }: Members,
  path: string,
  findingsAt: FindingsAt,
): SamplingSection {
  const parts = Array.isArray(content)
    ? content.flatMap((block, index) => readBlock(block as Members, `${path}/content/${index}`, findingsAt))
    : readBlock(content as Members, `${path}/content`, findingsAt);
  return sectionOf(role === "assistant" ? role : "user", [...parts, ...remainder(others, findingsAt(path))]);
}

function readBlock(block: Members, path: string, findingsAt: FindingsAt): SamplingPart[] {
  const { type, text, ...others } = block;
  if (type !== "text" || typeof text !== "string")
    return [{ kind: holdsMedia(block) ? "media" : "data", value: block, findings: findingsAt(path) }];
  return [
    { kind: "text", value: text, findings: findingsAt(`${path}/text`) },
    ...remainder(others, findingsAt(path)),
  ];
}

function readTool(value: Json, findings: Finding[]): SamplingSection {
  const name = member(value, "name");
  return sectionOf("tool", [{ kind: "tool", value, findings, ...(typeof name === "string" && { name }) }]);
}

/** A tool's result holds blocks of its own. */
function holdsMedia(block: Json): boolean {
  const [type, inner] = [member(block, "type"), member(block, "content")];
  const isBinary =
    type === "image" || type === "audio" || member(member(block, "resource"), "blob") !== undefined;
  return isBinary || (Array.isArray(inner) && inner.some(holdsMedia));
}

/** No part lies deeper than `/messages/0/content/0/text`. */
const DEEPEST_PART = 5;

function indexFindings(findings: Finding[]): FindingsAt {
  const index = new Map<string, Finding[]>();
  for (const finding of findings) {
    let ancestor = "";
    for (const token of finding.path.split("/").slice(1, DEEPEST_PART + 1)) {
      ancestor += `/${token}`;
      const within = index.get(ancestor) ?? [];
      within.push({ ...finding, path: finding.path.slice(ancestor.length) });
      index.set(ancestor, within);
    }
  }
  return (path) => index.get(path) ?? [];
}
