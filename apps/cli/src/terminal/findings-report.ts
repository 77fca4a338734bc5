import type { Finding, Item } from "@notdef/core";
import {
  bySeriousness,
  isAlarm,
  itemSeverity,
  pointerKeys,
  revealAs,
  seriousFirst,
  valueAt,
} from "@notdef/core/internal";
import { paint } from "./output.ts";
import { abridge, drawSegments, MAX_DECODED, plain, shortened } from "./revealed.ts";
import { counted, describeFinding, inventory, nameOf, pathOf, tinted } from "./wording.ts";

/** The place itself, with markers, and the whole of what it spells where no one marker holds that. */
function evidence(descriptor: unknown, { path, kind, inKey, decoded }: Finding): string[] {
  const value = inKey ? pointerKeys(path).at(-1) : valueAt(descriptor, path);
  if (kind === "default" || kind === "enum" || kind === "external-ref") {
    return value === undefined ? [] : [plain(shortened(JSON.stringify(value), 200))];
  }
  if (typeof value !== "string") return [];
  // A lookalike that prose would allow is still one in a name.
  const role = kind === "lookalike" && !/\s/.test(value) ? "name" : "prose";
  const segments = revealAs(value, role);
  const own = segments.filter((segment) => segment.kind === kind && isAlarm(segment));
  if (own.length === 0) return [];
  const shown = abridge(segments, { head: 0, tail: 0 });
  if (!decoded || kind === "lookalike") return [drawSegments(shown)];
  const isInMarker = decoded.length <= MAX_DECODED && shown.some((segment) => segment.decoded === decoded);
  return [drawSegments(shown), ...(isInMarker ? [] : [`in all, it spells: ${plain(decoded)}`])];
}

/** Two lines or so for each finding of an item. */
export function findingLines(item: Item, findings: Finding[]): string[] {
  const descriptor = JSON.parse(item.received ?? item.canonical);
  return findings
    .toSorted(seriousFirst)
    .flatMap((finding) => [
      `  ${tinted(finding.severity, finding.severity.padEnd(7))}  ${pathOf(finding.path)}  ${finding.kind}: ${describeFinding(finding)}`,
      ...evidence(descriptor, finding).map((line) => `           ${line}`),
    ]);
}

export function findingsReport(items: Item[], { withNotes }: { withNotes: boolean }): string[] {
  const lines = bySeriousness(items).flatMap((item) => {
    const findings = withNotes ? item.findings : item.findings.filter(isAlarm);
    if (findings.length === 0) return [];
    const blocked = item.status === "blocked" ? `  ${tinted("danger", "blocked")}` : "";
    return [paint("bold", nameOf(item)) + blocked, ...findingLines(item, findings), ""];
  });

  const all = items.flatMap(({ findings }) => findings);
  const count = (severity: Finding["severity"]): number =>
    all.filter((each) => each.severity === severity).length;
  const alarms = (["danger", "warning"] as const)
    .filter((severity) => count(severity) > 0)
    .map((severity) => tinted(severity, counted(count(severity), severity)));
  const flagged = items.filter((item) => itemSeverity(item) !== "note").length;
  const outcome =
    flagged > 0 ? `${alarms.join(" and ")}, in ${counted(flagged, "item")}` : "nothing above a note";
  const notes =
    withNotes || count("note") === 0
      ? ""
      : ` ${paint("dim", `Add --notes for ${counted(count("note"), "note")}.`)}`;
  return [...lines, `Scanned ${inventory(items)}: ${outcome}.${notes}`];
}
