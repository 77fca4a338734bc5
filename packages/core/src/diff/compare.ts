import { bounded } from "../findings/inspect.ts";
import { eachString } from "../findings/strings.ts";
import type { Finding } from "../findings/types.ts";
import { findWording } from "../findings/wording.ts";
import { canonicalize } from "../json/canonicalize.ts";
import { isWithin } from "../json/pointer.ts";
import type { Json } from "../json/value.ts";
import { findReach } from "../reach/find.ts";
import { asksForPrivateText } from "../reach/subjects.ts";
import { parseWithSortedRequired } from "../schema/equivalence.ts";
import type { ItemKind } from "../schema/item-kind.ts";
import { isPlain, revealAs } from "../text/reveal.ts";
import { isAlarm, seriousFirst } from "../text/severity.ts";
import type { TextRole } from "../text/types.ts";
import { harmlessnessIn } from "./harmless.ts";
import { hintReasons } from "./hints.ts";
import { type Difference, differences } from "./members.ts";
import { schemaReason } from "./schema-reason.ts";
import type { Change, ChangeReason } from "./types.ts";

/** A change takes far more memory than the few characters that can make one, so their number is held to an item's size. */
const CHANGES = { least: 50, most: 1000, charsEach: 100 };

/**
 * What changed between two canonical descriptors, serious changes first.
 * Pass the findings of the new one if they are at hand: they also know which words name its sibling tools.
 */
export function compareDescriptors(
  before: string,
  after: string,
  kind: ItemKind,
  findings?: Finding[],
): Change[] {
  const [old, current] = [before, after].map(parseWithSortedRequired) as [Json, Json];
  const hints = kind === "tool" ? hintReasons(old, current) : new Map<string, ChangeReason>();
  const standingOf = harmlessnessIn(current);
  const reaching = (findings ?? findReach(current, [], "descriptor")).filter(
    (finding) =>
      finding.kind === "reach" &&
      isAlarm(finding) &&
      !before.includes(JSON.stringify(finding.match).slice(1, -1)),
  );

  const rate = (difference: Difference): Pick<Change, "severity" | "reason"> => {
    const { path, key, parent, isSummary } = difference;
    if (adds(difference, hiddenRuns)) return { severity: "danger", reason: "concealed" };
    const hint = hints.get(path);
    if (hint === "destructive") return { severity: "danger", reason: hint };
    if (reaching.some((finding) => isWithin(finding.path, path)))
      return { severity: "warning", reason: "suspicious" };

    const reason = hint ?? schemaReason(difference);
    if (isSummary) return { severity: "warning", reason: reason ?? "suspicious" };
    const standing = reason && !hint ? standingOf(difference, reason) : undefined;
    if (reason && !standing) return { severity: "warning", reason };
    const isNewParameter = reason === "new-parameter" && parent === "parameters";
    if (adds(difference, cues) || (isNewParameter && asksForPrivateText(key)))
      return { severity: "warning", reason: "suspicious" };
    return { severity: "note", ...(reason === "new-parameter" && standing === "optional" && { reason }) };
  };

  const most = Math.min(
    CHANGES.most,
    Math.max(CHANGES.least, (before.length + after.length) / CHANGES.charsEach),
  );
  const changes = differences(old, current, most).map((difference): Change => {
    const { path, before, after } = difference;
    return {
      path,
      type: before === undefined ? "added" : after === undefined ? "removed" : "changed",
      ...rate(difference),
      ...(before !== undefined && { before: canonicalPart(before) }),
      ...(after !== undefined && { after: canonicalPart(after) }),
    };
  });
  return bounded(changes).sort(seriousFirst);
}

/** A part of parsed canonical text has its keys in order already, but for those that look like array indices. */
function canonicalPart(part: Json): string {
  const text = JSON.stringify(part);
  return /[{,]"\d+":/.test(text) ? canonicalize(part) : text;
}

/** Whether the new value has more of something than the old one, or some that the old one lacks. */
function adds(
  { key, before, after, place }: Difference,
  find: (text: string, role: TextRole) => string[],
): boolean {
  const foundIn = (value: Json | undefined): string[] => {
    const found: string[] = [];
    if (value === undefined) return found;
    eachString({ [key]: value }, place === "literal" ? place : "data", (text, role) => {
      for (const one of find(text, key === "name" ? "name" : role)) found.push(one);
    });
    return found;
  };
  const current = foundIn(after);
  if (current.length === 0) return false;
  const known = foundIn(before);
  const knownSet = new Set(known);
  return current.length > known.length || current.some((one) => !knownSet.has(one));
}

const hiddenRuns = (text: string, role: TextRole): string[] =>
  isPlain(text)
    ? []
    : revealAs(text, role)
        .filter(isAlarm)
        .map((segment) => segment.text);

/** A cue is a single word, so one in a quoted example does not count. Reach judges those sentences too. */
const cues = (text: string): string[] =>
  findWording([text.replace(/"[^"\n]{1,200}"/g, "")]).map(({ match = "" }) => match.toLowerCase());
