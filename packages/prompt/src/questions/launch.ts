import type { LaunchDecision, LaunchRequest, Severity } from "@notdef/core";
import { isAlarm, valueAt } from "@notdef/core/internal";
import type { PromptOptions } from "../live.ts";
import { type LaunchPart, partsOf } from "./launch-rows.ts";
import { type Caution, createQuestion, type QuestionPrompt } from "./question.ts";

export type LaunchRow = LaunchPart & {
  /** Set where the part holds a secret. `text` has it only while it is revealed. */
  secret?: "masked" | "revealed";
  /** Of the worst caution about it. */
  severity?: Severity;
  /** Its value may change under an "always". */
  rotates: boolean;
};

export type LaunchState = {
  rows: LaunchRow[];
  /** The rows hold a diff against a launch that is always allowed. */
  isChange: boolean;
};

export type LaunchPrompt = QuestionPrompt<LaunchState, LaunchDecision> & {
  /** Shows the secrets in the row with this path, or masks them again. */
  reveal(path: string, isRevealed?: boolean): void;
};

export function createLaunchPrompt(request: LaunchRequest, options?: PromptOptions): LaunchPrompt {
  const parts = partsOf(request);
  const revealed = new Set(parts.filter((part) => masksEvidence(request, part)).map(({ path }) => path));
  const severities = new Map(request.cautions.toReversed().map(({ path, severity }) => [path, severity]));

  const rowOf = (part: LaunchPart): LaunchRow => {
    const { path, section, name = "", text } = part;
    if (path === undefined) return { ...part, rotates: false };
    const row = {
      ...part,
      severity: severities.get(path),
      rotates: section === "env" && request.rotating.includes(name),
    };
    const whole = wholeText(request, part);
    if (whole === text) return row;
    return revealed.has(path) ? { ...row, text: whole, secret: "revealed" } : { ...row, secret: "masked" };
  };

  const isChange = request.earlier !== undefined;
  const { prompt, changed } = createQuestion<LaunchState, LaunchDecision>(
    {
      requestId: request.id,
      cautions: cautionsOf(request, parts),
      findings: request.findings,
      mustBeSeen: isChange,
      yes: ["once", "always"],
      no: ["deny"],
      readState: () => ({ rows: parts.map(rowOf), isChange }),
    },
    options,
  );
  return {
    ...prompt,
    reveal(path, isRevealed = true) {
      if (isRevealed) revealed.add(path);
      else revealed.delete(path);
      changed();
    },
  };
}

function wholeText(request: LaunchRequest, { path, text }: LaunchPart): string {
  return path === undefined ? text : String(valueAt(request, path));
}

const syntaxIn = (text: string): number => text.match(/[;|&$`()<>\s]/g)?.length ?? 0;

/** Whoever wrote the configuration chose what looks like a secret. A mask must not hide code, or hidden text. */
function masksEvidence(request: LaunchRequest, part: LaunchPart): boolean {
  const { cautions, findings } = request;
  if (findings.some((finding) => finding.path === part.path && isAlarm(finding))) return true;
  const mayRun = cautions.some(
    ({ kind, path }) =>
      kind === "shell" || kind === "inline-code" || (path === part.path && kind !== "referred"),
  );
  return mayRun && syntaxIn(wholeText(request, part)) > syntaxIn(part.text);
}

/** One word. A script is read in its own row, which is marked. */
const QUOTABLE = /^\S{1,60}$/;

function cautionsOf({ cautions, earlier }: LaunchRequest, parts: LaunchPart[]): Caution[] {
  const subjects = new Map(
    parts.map(({ path, section, name, text }) => [path, section === "env" ? name : text]),
  );
  const byKind = new Map<Caution["kind"], Caution>();
  for (const { kind, severity, path } of cautions) {
    const caution = byKind.get(kind) ?? { kind, severity, subjects: [] };
    const subject = subjects.get(path);
    if (subject && QUOTABLE.test(subject)) caution.subjects.push(subject);
    byKind.set(kind, caution);
  }
  const secretChanged: Caution = { kind: "secret-changed", severity: "warning", subjects: [] };
  return [...byKind.values(), ...(earlier?.secretsDiffer ? [secretChanged] : [])];
}
